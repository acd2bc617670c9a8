import type { Recommendation } from '../../shared/recommendation';
import { Tally } from '../../shared/tally';
import { topicNames } from '../../shared/topic-names';
import { parseAddress } from '../library/address';
import { embedText, similarity } from '../topics/word-vectors';
import { catalogue, type Listing } from './catalogue';
import type { Taste } from './taste';

const WEIGHTS = {
  centre: 0.6,
  closestBookmark: 0.4,
  /** For the nearness of a site's topic in the tree. */
  topic: 0.4,
  /** Taken off a site whose topic is another folder's, so that folders get different sites. */
  elsewhere: 0.2,
  /** Taken off a site of a broader topic, which resembles everything below it and suits little. */
  broader: 0.25,
  /** Taken off for each site of the same topic above it, so that a broad folder gets a spread. */
  repeat: 0.015,
  /** Taken off a dump's sites, of which many have closed or are of narrow interest. */
  dump: 0.08,
  /** Taken off for each site above it in the catalogue's topic, where the best known come first. */
  place: 0.008,
};

/** What is left of a topic's share after a step down the tree, and after a step up. */
const STEP_DOWN = 0.6;
const STEP_UP = 0.45;
const CANDIDATES_PER_PLACE = 30;

interface Ranking {
  limit: number;
  /** Sites to consider beside the catalogue's. */
  more?: Listing[];
  isWanted: (identity: string) => boolean;
  isElsewhere?: (topic: string) => boolean;
}

interface Candidate {
  listing: Listing;
  score: number;
}

/** 1 for one topic, less with each step between them in the tree, and next to 0 across branches. */
function nearness(from: string[], to: string[]): number {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const near = STEP_UP ** (from.length - shared) * STEP_DOWN ** (to.length - shared);
  return shared === 0 ? near / 100 : near;
}

const nameOf = (topic: string): string => topicNames(topic).slice(-2).join(' ');

interface Fit {
  topic: string;
  /** By the tree. The nearest topic has 1. */
  near: number;
  /** By the meaning of its name, which also finds neighbours in other branches. */
  alike: number;
}

let names: { topic: string; levels: string[]; vector: Float32Array }[] | undefined;

/** How well each of the catalogue's topics fits, best first. */
function topicFits({ topics, centre }: Taste): Fit[] {
  names ??= [...catalogue().keys()].map((topic) => ({
    topic,
    levels: topic.split('/'),
    vector: embedText(nameOf(topic)),
  }));
  const shares = [...topics].map(([topic, share]) => ({ from: topic.split('/'), share }));
  const fits = names.map(({ topic, levels, vector }) => ({
    topic,
    near: shares.reduce((sum, { from, share }) => sum + share * nearness(from, levels), 0),
    alike: similarity(centre, vector),
  }));
  const nearest = Math.max(...fits.map(({ near }) => near));
  for (const fit of fits) fit.near /= nearest;
  return fits.sort((a, b) => b.near + b.alike - a.near - a.alike);
}

const vectors = new WeakMap<Listing, Float32Array>();

function likeness(taste: Taste, listing: Listing): number {
  const { title, description, topic } = listing;
  // Not the address: a made-up name such as a host's brings chance likenesses.
  const vector = vectors.get(listing) ?? embedText(`${title}. ${description}. ${nameOf(topic)}`);
  vectors.set(listing, vector);
  const closest = Math.max(...taste.vectors.map((own) => similarity(own, vector)));
  return WEIGHTS.centre * similarity(taste.centre, vector) + WEIGHTS.closestBookmark * closest;
}

/** The sites that best suit a taste, one for each host. Thin topics borrow from their neighbours. */
export function rankSites(taste: Taste, ranking: Ranking): Recommendation[] {
  const { limit, more = [], isWanted, isElsewhere } = ranking;
  const fits = topicFits(taste);
  const nearnessOf = new Map(fits.map(({ topic, near }) => [topic, near]));
  const isBroader = (topic: string): boolean => taste.mainTopic.startsWith(`${topic}/`);
  const candidateOf = (listing: Listing, handicap: number): Candidate => ({
    listing,
    score:
      likeness(taste, listing) +
      WEIGHTS.topic * (nearnessOf.get(listing.topic) ?? 0) -
      (isBroader(listing.topic) ? WEIGHTS.broader : 0) -
      (isElsewhere?.(listing.topic) ? WEIGHTS.elsewhere : 0) -
      handicap,
  });
  const candidates = new Set(more.map((listing) => candidateOf(listing, WEIGHTS.dump)));
  let lacking = Math.max(limit, 10) * CANDIDATES_PER_PLACE;

  const chosen = new Map<string, Recommendation>();
  const repeats = new Tally<string>();
  const worth = ({ listing, score }: Candidate): number =>
    score - WEIGHTS.repeat * repeats.of(listing.topic);
  while (chosen.size < limit) {
    while (lacking > 0 && fits.length > 0) {
      for (const [place, listing] of catalogue().get(fits.shift()!.topic)!.entries()) {
        candidates.add(candidateOf(listing, place * WEIGHTS.place));
        lacking--;
      }
    }
    if (candidates.size === 0) break;
    const best = [...candidates].reduce((a, b) => (worth(b) > worth(a) ? b : a));
    candidates.delete(best);
    // Only the best are looked up in the library, and each that is passed over is replaced.
    const { identity, site } = parseAddress(best.listing.url);
    if (chosen.has(site) || !isWanted(identity)) {
      lacking++;
      continue;
    }
    chosen.set(site, { ...best.listing, site });
    repeats.add(best.listing.topic);
  }
  return [...chosen.values()];
}
