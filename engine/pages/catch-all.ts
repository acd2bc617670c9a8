import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isHomePage, pageIdentity } from '../web/address';
import type { Fetcher } from '../web/fetcher';
import { shareFoundIn } from '../web/likeness';
import { type Opened, openPage } from '../web/reader';
import { select } from '../web/select';
import { announcedWall } from '../web/walls';
import type { Verdict } from './verdict';

const SHORT_TEXT = 1500;
const ALIKE = 0.85;

interface Answer {
  identity: string;
  title: string;
  text: string;
}

/**
 * Finds the dead links of sites that never say 404, by asking each such site once for an address
 * that cannot exist. A bookmark that gets the same answer is gone as well.
 */
export class CatchAlls {
  private readonly answers = new LRUCache<string, Promise<Answer | null>>({
    max: 200,
    memoMethod: (origin) => this.ask(origin),
  });

  constructor(
    private readonly fetcher: Fetcher,
    private readonly signal: AbortSignal,
  ) {}

  async judge(
    { url, title }: { url: string; title: string },
    opened: Opened,
  ): Promise<Verdict | null> {
    const { page } = opened;
    const landedOn = pageIdentity(opened.url);
    const wasRedirected = landedOn !== pageIdentity(url);
    const saysMissing = announcedWall(page) === 'missing';
    const { text } = page;
    if (isHomePage(url) || !(wasRedirected || saysMissing || text.length < SHORT_TEXT)) return null;

    const { origin, pathname } = new URL(url);
    const answer = await this.answers.memo(origin);
    if (!answer) return null;
    if (answer.identity === landedOn)
      return wasRedirected
        ? { health: 'dead', reason: 'it leads where the site sends every unknown address' }
        : null;

    const isSame =
      answer.title === page.title &&
      (saysMissing ||
        Math.min(shareFoundIn(text, answer.text), shareFoundIn(answer.text, text)) > ALIKE);
    // An application sends one shell for every address, and its scripts fetch the content.
    const mayBeRight =
      select(page, 'script[src]').length > 0 ||
      shareFoundIn(page.title, `${title} ${pathname}`) >= 0.5;
    if (!isSame || (mayBeRight && !saysMissing)) return null;
    return { health: 'dead', reason: 'it shows what the site shows for any unknown address' };
  }

  private async ask(origin: string): Promise<Answer | null> {
    // At the root, because many sites ignore the last step of a longer path.
    const opened = await openPage(this.fetcher, `${origin}/${randomUUID()}`, {
      signal: this.signal,
    });
    if (!opened.ok) return null;
    return {
      identity: pageIdentity(opened.url),
      title: opened.page.title,
      text: opened.page.text.slice(0, 5000),
    };
  }
}
