import { Tally } from '../../shared/tally';
import type { Lead } from './guide';

const MOST_LEVELS = 5;

/** An address's site, and then its ever longer beginnings: `a.org/`, `a.org/docs/`, `a.org/docs/sql-`. */
function sectionsOf(identity: string): string[] {
  const site = /^[^/?]*/.exec(identity)![0];
  const ends = [...identity.slice(site.length + 1).matchAll(/[/_=.-]/g)].slice(0, MOST_LEVELS);
  return [site, ...ends.map(({ index }) => identity.slice(0, site.length + index + 2))];
}

/** Learns which parts of a site hold the good pages, from how their addresses begin. */
export class Sections {
  private readonly ofLead = new WeakMap<Lead, string[]>();
  private readonly seen = new Tally<string>();
  private readonly good = new Tally<string>();

  notice(lead: Lead): void {
    if (this.ofLead.has(lead)) return;
    const sections = sectionsOf(lead.identity);
    this.ofLead.set(lead, sections);
    for (const section of sections) this.seen.add(section);
  }

  learn(identity: string, score: number): void {
    for (const section of sectionsOf(identity)) this.good.add(section, score);
  }

  /** The logarithm of how much more of its site's good pages than of its links a lead's best section has. */
  promise(lead: Lead): number {
    const sections = this.ofLead.get(lead)!;
    const site = sections[0]!;
    let lift = 1;
    for (const section of sections) {
      const usual = (this.seen.of(section) + 5) / (this.seen.of(site) + 5);
      lift = Math.max(lift, (this.good.of(section) + usual) / (this.good.of(site) + 1) / usual);
    }
    return Math.log(lift);
  }
}
