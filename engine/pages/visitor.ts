import type { Library } from '../library/library';
import { type Content, contentOf } from '../web/content';
import type { Fetcher } from '../web/fetcher';
import { openPage } from '../web/reader';
import { surroundingsOf } from '../web/surroundings';
import { CatchAlls } from './catch-all';
import { type Sign, signOf } from './connectivity';
import { hasCopy } from './copies';
import { fetchIcon } from './icons';
import { type Mention, mentionsIn } from './mentions';
import { isPrivate } from './private-sites';
import type { Waiting } from './queue';
import { judge, showsThePage, type Verdict } from './verdict';

/** All that one bookmark's fetch brought. */
export interface Finding {
  bookmark: Waiting;
  verdict: Verdict;
  /** What the fetch says about the network itself, if anything. */
  sign?: Sign;
  isPrivate?: boolean;
  timedOut?: boolean;
  content?: Content;
  mentions?: Mention[];
  icon?: string;
}

/** Fetches and judges bookmarks. It writes nothing. */
export class Visitor {
  private readonly catchAlls: CatchAlls;
  private readonly sitesWithIcon: Set<string>;

  constructor(
    private readonly library: Library,
    private readonly fetcher: Fetcher,
    private readonly signal: AbortSignal,
  ) {
    this.catchAlls = new CatchAlls(fetcher, signal);
    this.sitesWithIcon = new Set(library.column<string>('SELECT site FROM icons'));
  }

  async visit(bookmark: Waiting): Promise<Finding> {
    const { library, fetcher, signal } = this;
    const { url } = bookmark;
    const outcome = await openPage(fetcher, url, { purpose: 'bookmark', signal });
    const onPrivateSite = await isPrivate(library, fetcher, url);
    signal.throwIfAborted();
    const verdict = judge(url, outcome, onPrivateSite);
    const sign = signOf(url, outcome, onPrivateSite);
    const finding = { bookmark, verdict, sign, isPrivate: onPrivateSite };
    if (!outcome.ok) return { ...finding, timedOut: outcome.kind === 'timeout' };
    if (!showsThePage(verdict)) return finding;
    const gone = await this.catchAlls.judge(bookmark, outcome);
    if (gone) return { ...finding, verdict: gone };

    signal.throwIfAborted();
    const isFirstRead = !hasCopy(library, bookmark.id);
    const { page } = outcome;
    const surroundings = await surroundingsOf(page, { fetcher, signal, followLinks: isFirstRead });
    const content = await contentOf(page, surroundings);
    const read = { ...finding, content, mentions: mentionsIn(library, page) };
    if (!isFirstRead || this.sitesWithIcon.has(bookmark.site)) return read;
    this.sitesWithIcon.add(bookmark.site);
    return { ...read, icon: await fetchIcon(fetcher, content, signal) };
  }
}
