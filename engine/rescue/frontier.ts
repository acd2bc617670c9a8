import { Groups } from '../../shared/groups';
import { Tally } from '../../shared/tally';
import { readableAddress } from '../text/readable-address';
import { terms } from '../text/terms';
import type { Frontier } from '../web/crawler';
import { isGeneric } from '../web/wording';

const LEVELS = 10;

/** A name of a lost page, with its number of terms. */
interface Clue {
  size: number;
}

/** Fetches first the addresses whose words, or whose links' words, are those of a lost page. */
export class LikeliestFirst implements Frontier {
  private readonly levels = Array.from({ length: LEVELS + 1 }, () => new Set<string>());
  private readonly cluesByTerm = new Groups<string, Clue>();
  private readonly known = new Set<string>();

  learn(name: string): void {
    if (this.known.has(name) || isGeneric(name)) return;
    this.known.add(name);
    const found = new Set(terms(name));
    const clue = { size: found.size };
    for (const term of found) this.cluesByTerm.add(term, clue);
  }

  offer({ url, text = '' }: { url: string; text?: string }): void {
    const shares = new Tally<Clue>();
    let best = 0;
    for (const term of new Set(terms(`${text} ${readableAddress(url).replace(/^[^/]*/, '')}`)))
      for (const clue of this.cluesByTerm.of(term))
        best = Math.max(best, shares.add(clue, 1 / (clue.size + 0.5)));
    this.levels[Math.ceil(best * LEVELS)]!.add(url);
  }

  next(): string | undefined {
    const level = this.levels.findLast(({ size }) => size > 0);
    const url = level?.values().next().value;
    if (url !== undefined) level!.delete(url);
    return url;
  }
}
