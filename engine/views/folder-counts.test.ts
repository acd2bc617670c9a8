import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importLinks, testEngine } from '../testing/test-engine';

test('after any moves, copies, deleting and undo, a total is what its folder lists', async () => {
  const engine = testEngine();
  const links = ['A', 'A/B', 'A/C'].map((folder, at) => ({
    url: `https://${at}.example/`,
    title: 'x',
    folder,
  }));
  await importLinks(engine, links);
  const create = async (parentId, name) =>
    (await engine.call('folders.create', { parentId, name })).folderId;
  const top = await create(null, 'Top');
  const folderIds = [top, await create(top, 'Left'), await create(top, 'Right')];
  const act = fc.record({
    kind: fc.constantFrom('copy', 'copy', 'move', 'trash', 'undone'),
    id: fc.integer({ min: 1, max: 3 }),
    folderId: fc.constantFrom(...folderIds),
  });
  for (const { kind, id, folderId } of fc.sample(act, { numRuns: 60, seed: 1 })) {
    if (kind === 'trash') await engine.call('bookmarks.trash', { ids: [id] });
    else
      await engine.call('bookmarks.move', { ids: [id], to: { folderId }, copy: kind === 'copy' });
    if (kind === 'undone') await engine.call('history.undo', {});
    for (const folder of (await engine.call('views.overview', {})).folders) {
      const view = { kind: 'folder', folderId: folder.id, withSubfolders: true };
      expect(await engine.call('views.ids', { view })).toHaveLength(folder.total);
    }
  }
});
