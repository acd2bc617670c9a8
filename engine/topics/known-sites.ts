import { findKey, hashOf, type KeyArrays } from './keys';
import type { LinkParts } from './link-parts';
import { topicTree } from './tree';

/** Sites that keep to one subject. It stands in for looking a link up in the directory itself. */
export interface SiteArrays extends KeyArrays {
  /** The topic of the home page and of the other pages, which differ for a newspaper. */
  homeTopics: Uint16Array;
  pageTopics: Uint16Array;
  /** How surely, out of 255. 0 where a site carries every subject. */
  homeStrengths: Uint8Array;
  pageStrengths: Uint8Array;
}

interface SiteTopic {
  site: string;
  topic: number;
  strength: number;
}

/** What a sure site adds to the score of each level of its topic. */
const BONUS = { home: [4.5, 4, 3, 3], page: [2.2, 1.8, 1.8, 1.8] };

export class KnownSites {
  constructor(private readonly arrays: SiteArrays) {}

  /** By the host itself, or else by the nearest domain above it. */
  lookUp({ host, isHome }: LinkParts): SiteTopic | undefined {
    const { keys, keyStarts, homeTopics, homeStrengths, pageTopics, pageStrengths } = this.arrays;
    for (let site = host; site.includes('.'); site = site.slice(site.indexOf('.') + 1)) {
      const row = findKey(keys, keyStarts, hashOf(site));
      if (row < 0) continue;
      const asHome = isHome && site === host;
      const strength = (asHome ? homeStrengths : pageStrengths)[row]! / 255;
      const topic = (asHome ? homeTopics : pageTopics)[row]!;
      return strength > 0 ? { site, topic, strength } : undefined;
    }
    return undefined;
  }

  addBonuses(parts: LinkParts, scores: Float64Array): void {
    const found = this.lookUp(parts);
    if (!found) return;
    const byLevel = parts.isHome ? BONUS.home : BONUS.page;
    topicTree().lineages[found.topic]!.forEach((topic, level) => {
      scores[topic]! += byLevel[level]! * found.strength;
    });
  }
}
