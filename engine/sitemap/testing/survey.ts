import { Fetcher } from '../../web/fetcher';
import { serve } from '../../web/testing/serve';
import type { Outline } from '../outline';
import { Survey } from '../survey';

interface Surveyed extends Outline {
  /** The path of each page's parent, by the page's own path, in reading order. */
  parents: Record<string, string | null>;
  asked: string[];
}

/** Outlines a site that is served on loopback for the purpose. */
export async function survey(
  answers: Parameters<typeof serve>[0],
  start = '/',
  limit = 200,
): Promise<Surveyed> {
  const site = await serve(answers);
  try {
    const reading = await Survey.begin(
      new Fetcher({ allowLocal: true }),
      site.origin + start,
      limit,
    );
    await reading.run(() => undefined);
    const { facts, pages } = reading.outline();
    const pathOf = (index: number): string => pages[index]!.url.slice(site.origin.length);
    const parents = pages.map(
      ({ parents: [best] }, at) => [pathOf(at), best ? pathOf(best[0]) : null] as const,
    );
    return { facts, pages, parents: Object.fromEntries(parents), asked: site.asked };
  } finally {
    await site.close();
  }
}
