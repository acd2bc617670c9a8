import { Engine } from '../engine/host/engine';
import { quietProgress } from '../engine/host/jobs';
import { rescue } from '../engine/rescue/search';
import { serve } from '../engine/web/testing/serve';
import type { Rescue } from '../shared/commands/rescue';
import { bareLink, libraryOf } from './support/imported';
import { chosenManuals, decay, type Decayed, FATES, readManual } from './support/manuals';
import { printTable } from './support/measure';

// Breaks links in HTML manuals, and looks for the pages from untitled bookmarks. Takes the manuals' folders.

async function measure({ pages, lost }: Decayed): Promise<number[]> {
  const sitemap = (): string =>
    [...pages.keys()].map((path) => `${site.origin}/${path}`).join('\n');
  const site = await serve((path) =>
    path === '/sitemap.xml' ? sitemap() : pages.get(path.slice(1) || 'index.html'),
  );
  const links = [...lost.keys()].map((path) => bareLink(`${site.origin}/${path}`));
  const engine = new Engine(libraryOf(links));
  const rescues: Rescue[] = [];
  const start = performance.now();
  const options = {
    allowLocal: true,
    searxngAddress: '',
    onSite: (found: Rescue[]) => rescues.push(...found),
  };
  await rescue(
    engine.library,
    links.map((_, at) => at + 1),
    options,
    quietProgress(),
  );
  const seconds = (performance.now() - start) / 1000;
  await Promise.all([engine.close(), site.close()]);

  const pathOf = (url: string): string => new URL(url).pathname.slice(1);
  const answers = rescues.map(({ url, candidates }) => {
    const [first] = candidates ?? [];
    return {
      isRight: lost.get(pathOf(url)) === (first ? pathOf(first.url) : null),
      isSure: first?.isSure ?? false,
    };
  });
  const right = answers.filter(({ isRight }) => isRight);
  const sure = answers.filter(({ isSure }) => isSure);
  return [
    lost.size,
    right.length / lost.size,
    sure.length,
    sure.filter(({ isRight }) => !isRight).length,
    seconds,
  ];
}

const rows = [];
for (const folder of chosenManuals()) {
  const manual = readManual(folder);
  for (const fate of FATES)
    rows.push([
      folder.split('/').slice(-2).join('/'),
      fate,
      ...(await measure(decay(manual, fate))),
    ]);
}
printTable(
  ['Manual', 'The pages were', 'Lost', 'Right answer', 'Sure', 'Sure but wrong', 'Seconds'],
  rows,
);
