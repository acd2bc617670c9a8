import type { Rescue } from '../../../shared/commands/rescue';
import type { Engine } from '../../host/engine';
import { quietProgress } from '../../host/jobs';
import { readAll } from '../../pages/testing/reading';
import { importLinks, testEngine, type TestLink } from '../../testing/test-engine';
import { type Answer, pretendNames } from '../../web/testing/serve';
import { testSite } from '../../web/testing/test-site';
import { deadIds } from '../lost';
import { rescue, type RescueOptions } from '../search';

const SAVED = Date.UTC(2015, 5, 7) / 1000;
const locate = pretendNames({
  'old.example': 'public',
  'new.example': 'public',
  'archive.example': 'public',
  'office.example': 'private',
});
export const json = (value: unknown) => ({
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});
export const link = (path: string, text: string) =>
  `<p>See <a href="${path}">${text}</a> for more.</p>`;
export const NO_SNAPSHOT = json({ archived_snapshots: {} });

type Services = Partial<Record<'available' | 'archived' | 'results', Answer>>;

/** Looks for the dead bookmarks, with stand-ins for both outside services. */
export async function look(
  engine: Engine,
  {
    available = NO_SNAPSHOT,
    archived,
    results,
    ...options
  }: Services & Partial<RescueOptions> = {},
) {
  const archive = await testSite((path) => (path.startsWith('/available') ? available : archived));
  const searxng = await testSite(() => results);
  const base = archive.originAs('archive.example');
  const rescues: Rescue[] = [];
  await rescue(
    engine.library,
    deadIds(engine.library),
    {
      allowLocal: true,
      locate,
      limits: { gap: 0 },
      wayback: { availability: `${base}/available`, snapshots: `${base}/web` },
      searxngAddress: results ? searxng.origin : '',
      onSite: (found) => rescues.push(...found),
      ...options,
    },
    quietProgress(),
  );
  return { ...rescues[0], rescues, archive, searxng };
}

/** A library of these links, each read once. */
export async function library(links: TestLink[]) {
  const engine = testEngine();
  await importLinks(
    engine,
    links.map((each) => ({ added: SAVED, ...each })),
  );
  await readAll(engine, { locate });
  return engine;
}
