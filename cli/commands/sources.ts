import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../shared/plural';
import { defaultCommand, examples, formatFolderPath, parseId } from '../arguments';
import { withSession, type Session } from '../session';
import { untilStopped, warn } from '../terminal';
import { printImport } from './transfer';

async function watch(session: Session, paths: string[]): Promise<void> {
  const { watchAll } = await import('../../engine/sources/watch-all');
  session.engine.subscribe((event) => {
    if (event.type !== 'filed') return;
    const { id, url, title, folder } = event;
    const added = { event: 'added', id, url, title, folder };
    void session.print([added], () => `${formatFolderPath(folder)}: ${title || url}`);
  });
  const watching = await watchAll(
    session.engine.library,
    paths.map((path) => resolve(path)),
    (path, message) => {
      if (session.isJson) void session.print([{ event: 'error', path, message }], () => []);
      warn(message);
    },
  );
  const stopped = untilStopped();
  if (watching.paths.length === 0) warn('No browser was found yet. A file or folder can be named.');
  await session.print([{ event: 'ready', paths: watching.paths }], () => [
    ...watching.paths.map((path) => `Watching ${path}`),
    'Press Ctrl+C to stop.',
  ]);
  await stopped;
  await watching.stop();
}

const STATES = { on: 'watched', paused: 'paused', imported: 'imported' };

async function listSources(session: Session): Promise<void> {
  const sources = (await session.call('sources.list', {})).map((source) => ({
    id: source.id,
    name: source.name,
    path: source.location,
    format: source.format,
    state: STATES[source.watch ?? 'imported'],
    bookmarks: source.bookmarks,
    gone: source.gone,
    changed: source.changed === null ? null : new Date(source.changed).toISOString(),
    error: source.error,
  }));
  if (sources.length === 0 && !session.isJson) warn('There are none yet.');
  await session.print(sources, ({ id, name, bookmarks, state, path, error }) => [
    `${id}  ${name}: ${plural(bookmarks, 'bookmark')}, ${state}`,
    ...[path, error].flatMap((line) => (line ? `   ${line}` : [])),
  ]);
}

const NO_BROWSER = 'No browser was found that is not watched already.';

async function listBrowsers(session: Session): Promise<void> {
  const found = await session.call('sources.findBrowsers', {});
  if (found.length === 0 && !session.isJson) warn(NO_BROWSER);
  await session.print(
    found.map(({ name, location, links, error }) => ({
      name,
      path: location,
      bookmarks: links,
      error,
    })),
    ({ name, path, bookmarks, error }) => [
      `${name}: ${error ?? plural(bookmarks ?? 0, 'bookmark')}`,
      `   ${path}`,
    ],
  );
}

async function add(
  session: Session,
  paths: string[],
  options: { keepFolders?: boolean },
): Promise<void> {
  const found = paths.length > 0 ? [] : await session.call('sources.findBrowsers', {});
  if (paths.length + found.length === 0) warn(NO_BROWSER);
  const outcome = await session.call('sources.add', {
    browsers: found.map(({ location }) => location),
    files: paths.map((path) => session.file(path)),
    keepFolders: options.keepFolders ?? false,
  });
  await printImport(session, outcome);
}

export function addSourcesCommands(program: Command): void {
  program
    .command('watch')
    .description('file each bookmark as a browser saves it, until stopped')
    .argument(
      '[path...]',
      'bookmark files or folders (default: the watched sources, and every browser that is found)',
    )
    .addHelpText('after', examples('watch', 'watch ~/Sync/bookmarks.xbel'))
    .action(withSession(watch));

  const sources = program
    .command('sources')
    .description('list and manage where bookmarks come from')
    .addHelpText(
      'after',
      examples('sources', 'sources browsers', 'sources add', 'sources pause 2'),
    );
  defaultCommand(sources, 'list')
    .description('list the sources, with their ids')
    .action(withSession(listSources));
  sources
    .command('browsers')
    .description('list the browser profiles that are not watched yet')
    .action(withSession(listBrowsers));
  sources
    .command('add')
    .description('import now, and watch whenever a window is open or `watch` runs')
    .argument('[path...]', 'bookmark files or folders (default: every browser that is found)')
    .option('--keep-folders', 'keep their own folders, and file only the loose links')
    .action(withSession(add));

  const onSource = (name: string, description: string): Command =>
    sources.command(name).description(description).argument('<id>', "the source's id", parseId);
  const setWatching = (isOn: boolean) => (session: Session, id: number) =>
    session.act(session.call('sources.setWatching', { id, isOn }));
  onSource('pause', 'stop watching a source').action(withSession(setWatching(false)));
  onSource('resume', 'watch a source').action(withSession(setWatching(true)));
  onSource('reimport', 'read a source again').action(
    withSession(async (session, id: number) =>
      printImport(session, await session.call('sources.reimport', { id })),
    ),
  );
  onSource('remove', 'forget a source, and keep its bookmarks')
    .option('--with-bookmarks', 'send those that came from nowhere else to the Trash')
    .action(
      withSession((session, id: number, { withBookmarks = false }: { withBookmarks?: boolean }) =>
        session.act(session.call('sources.remove', { id, withBookmarks })),
      ),
    );
}
