import { UserError } from '../../shared/errors';
import { plural } from '../../shared/plural';
import type { Context } from '../host/context';
import type { Progress } from '../host/jobs';
import type { Access } from '../web/consent';
import type { Outline } from './outline';
import { pageKey } from './scope';
import { loadOutline, outlineIdFor, saveOutline } from './store';

const SHORTEST_PAUSE_MS = 400;
/** A growing outline is worked out anew at most this share of the time. */
const DRAFTING_SHARE = 0.15;

interface Reading {
  progress: Progress;
  draft?: () => Outline;
  redraft?: NodeJS.Timeout;
}

/** The stored outlines, and those that are being read. */
class Outlines {
  private readonly readings = new Map<string, Reading>();
  private loaded?: { id: number; outline: Outline };

  constructor(private readonly context: Context) {}

  find(url: string): Outline | undefined {
    const draft = this.readings.get(pageKey(url))?.draft;
    if (draft) return draft();
    const { library } = this.context;
    const id = outlineIdFor(library, url);
    if (id === undefined) return undefined;
    if (this.loaded?.id !== id) this.loaded = { id, outline: loadOutline(library, id) };
    return this.loaded.outline;
  }

  get(url: string): Outline {
    const outline = this.find(url);
    if (!outline) throw new UserError('This site has no outline yet.');
    return outline;
  }

  stop(url: string): void {
    this.readings.get(pageKey(url))?.progress.cancel();
  }

  /** Reads a site and stores its outline. When the job is cancelled, what was read is kept. */
  async read(url: string, limit: number, access: Access, progress: Progress): Promise<Outline> {
    const key = pageKey(url);
    if (this.readings.has(key)) throw new UserError('This site is being read already.');
    const reading: Reading = { progress };
    this.readings.set(key, reading);
    try {
      const outline = await this.survey(url, limit, access, reading);
      if (!saveOutline(this.context.library, outline)) {
        const message = 'The site was only partly read, so its earlier outline is kept.';
        this.context.emit({ type: 'notice', message });
      }
      return outline;
    } finally {
      clearTimeout(reading.redraft);
      this.readings.delete(key);
      this.announce();
    }
  }

  private async survey(
    url: string,
    limit: number,
    access: Access,
    reading: Reading,
  ): Promise<Outline> {
    const [{ Fetcher }, { Survey }] = await Promise.all([
      import('../web/fetcher'),
      import('./survey'),
    ]);
    const { signal, report } = reading.progress;
    const survey = await Survey.begin(new Fetcher(access), url, limit, signal);
    let draft: Outline | undefined;
    let pause = SHORTEST_PAUSE_MS;
    reading.draft = () => {
      if (draft) return draft;
      const start = performance.now();
      draft = survey.outline();
      pause = Math.max(SHORTEST_PAUSE_MS, (performance.now() - start) / DRAFTING_SHARE);
      return draft;
    };
    this.announce();
    await survey.run(() => {
      report(survey.share, `Outlining ${new URL(url).host}: ${plural(survey.size, 'page')}`);
      reading.redraft ??= setTimeout(() => {
        draft = reading.redraft = undefined;
        this.announce();
      }, pause);
    }, signal);
    return survey.outline();
  }

  private announce(): void {
    this.context.emit({ type: 'featureChanged', feature: 'sitemap' });
  }
}

export const outlinesOf = (context: Context): Outlines => new Outlines(context);
