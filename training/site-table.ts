import { hashOf, indexKeys } from '../engine/topics/keys';
import type { SiteArrays } from '../engine/topics/known-sites';
import { topicTree } from '../engine/topics/tree';
import { Tally } from '../shared/tally';
import { isWritten, type Example } from './examples';
import { UNLABELLED } from './labels';
import { domainOf, GENERAL_SITES, isGeneral } from './vocabulary';

const { lineages, paths } = topicTree();
/** As many votes against as every site starts with, so that one link proves little. */
const DOUBT = 1;
const LEAST_SHARE = 0.6;

class Votes {
  private total = 0;
  private readonly byTopic = new Tally<number>();

  add(topic: number, votes: number): void {
    this.total += votes;
    for (const ancestor of lineages[topic]!) this.byTopic.add(ancestor, votes);
  }

  /** The deepest topic that most votes agree on, and how surely its branch is right. */
  winner(): [topic: number, strength: number] {
    const agreed = [...this.byTopic].filter(([, votes]) => votes / this.total >= LEAST_SHARE);
    if (agreed.length === 0) return [0, 0];
    const topic = Math.max(...agreed.map(([topic]) => topic));
    const share = this.byTopic.get(lineages[topic]![0]!)! / (this.total + DOUBT);
    return [topic, Math.round(255 * Math.min(1, share * 1.1) ** 1.5)];
  }
}

function votesOf({ source, trust }: Example): number {
  if (isWritten(source)) return 8;
  return source === 'urls-crawl' ? 1.5 : trust > 50 ? 3 : 0.7;
}

/** The sites whose links keep to one topic. */
export function siteTable(examples: Example[]): SiteArrays {
  const sites = new Map<string, { home: Votes; pages: Votes; isWorthKeeping: boolean }>();
  for (const example of examples) {
    const { parts, topic, targets, source } = example;
    if (!parts.host || (isGeneral(parts.host) && !(parts.isHome && isWritten(source)))) continue;
    for (const host of new Set([parts.host, domainOf(parts.host)])) {
      const known = sites.get(host);
      const site = known ?? { home: new Votes(), pages: new Votes(), isWorthKeeping: false };
      sites.set(host, site);
      const isHome = parts.isHome && host === parts.host;
      site.isWorthKeeping ||= known !== undefined || (isHome && source !== 'urls-crawl');
      const votes = votesOf(example);
      if (isHome && topic !== UNLABELLED) site.home.add(topic, votes);
      // A newspaper's articles are not about news.
      const isOutlet = isHome && paths[topic]?.startsWith('News');
      if (isOutlet || isGeneral(host)) continue;
      const counted = host === parts.host ? votes : votes / 4;
      for (const { topic, share } of targets) site.pages.add(topic, counted * share);
    }
  }
  const rows = new Map<number, number[]>();
  for (const [host, { home, pages, isWorthKeeping }] of sites) {
    const [asHome, asPage] = [home.winner(), pages.winner()];
    if (isWorthKeeping && asHome[1] + asPage[1] > 60)
      rows.set(hashOf(host) >>> 0, [...(asHome[1] > 0 ? asHome : asPage), ...asPage]);
  }
  for (const host of GENERAL_SITES)
    if (!sites.has(host)) rows.set(hashOf(host) >>> 0, [0, 0, 0, 0]);
  const hosts = indexKeys(rows.keys());
  const column = (at: number): number[] => Array.from(hosts.keys, (host) => rows.get(host)![at]!);
  return {
    ...hosts,
    homeTopics: Uint16Array.from(column(0)),
    homeStrengths: Uint8Array.from(column(1)),
    pageTopics: Uint16Array.from(column(2)),
    pageStrengths: Uint8Array.from(column(3)),
  };
}
