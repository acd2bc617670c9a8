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

test('only the folders whose counts changed are sent again, until the tree itself changes', async () => {
  const engine = testEngine();
  await importLinks(engine, [{ url: 'https://a.example/', title: 'x' }]);
  const { folderId } = await engine.call('folders.create', { parentId: null, name: 'Box' });
  await engine.call('bookmarks.move', { ids: [1], to: { folderId } });
  const since = ({ version }) => engine.call('views.overviewChanges', { since: version });
  const first = await since({});
  await engine.call('bookmarks.trash', { ids: [1] });
  const second = await since(first);
  expect(second).toMatchObject({ isPartial: true, folders: [{ name: 'Box', total: 0 }] });
  await engine.call('folders.rename', { folderId, name: 'Crate' });
  expect(await since(second)).toMatchObject({
    isPartial: false,
    folders: { length: first.folders.length },
  });
  expect(await since(first)).toMatchObject({ isPartial: false });
});
