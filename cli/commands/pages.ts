import type { Command } from 'commander';
import type { Finding } from '../../engine/pages/visitor';
import type { View } from '../../shared/commands/views';
import { plainText } from '../../shared/passage';
import { examples } from '../arguments';
import { ALLOW_LOCAL, fetching } from '../fetching';
import { type Session, withSession } from '../session';
import { warn } from '../terminal';

async function printPage(
  session: Session,
  typed: string,
  { allowLocal = false }: { allowLocal?: boolean },
): Promise<void> {
  const [{ openNamed }, { contentOf }, { WALL_REASONS, wallOf }] = await Promise.all([
    import('../../engine/web/named-page'),
    import('../../engine/web/content'),
    import('../../engine/web/walls'),
  ]);
  const { page, fetcher } = await openNamed(typed, allowLocal);
  const surroundings =
    fetcher &&
    (await import('../../engine/web/surroundings')).surroundingsOf(page, {
      fetcher,
      followLinks: true,
    });
  const { url, title, description, language, passages } = await contentOf(page, await surroundings);
  const text = plainText(passages);
  const wall = wallOf(page);
  if (!text) warn(`There is no text to read: ${wall ? WALL_REASONS[wall] : 'the page is empty'}.`);
  await session.print([{ url, title, description, language, text }], () => [
    title,
    '',
    ...text.split('\n'),
  ]);
}

function printFindings(session: Session, findings: Finding[]): Promise<void> {
  const lines = findings.map(({ bookmark: { id, url }, verdict: { health, reason, movedTo } }) => ({
    id,
    url,
    health,
    reason: reason || null,
    movedTo: movedTo ?? null,
  }));
  return session.print(
    lines,
    ({ url, health, reason, movedTo }) =>
      `${health.padEnd(12)}${url}${movedTo ? ` → ${movedTo}` : reason ? ` (${reason})` : ''}`,
  );
}

async function readBookmarks(
  session: Session,
  folder: string | undefined,
  options: { allowLocal?: boolean; due?: boolean },
): Promise<void> {
  const [{ readPages }, { dueIds, unreadIds }] = await Promise.all([
    import('../../engine/pages/reading'),
    import('../../engine/pages/checks'),
  ]);
  const { library } = session.engine;
  const view: View =
    folder === undefined
      ? { kind: 'all' }
      : { kind: 'folder', folderId: await session.folderId(folder), withSubfolders: true };
  const ids = await session.call('views.ids', { view });
  let leftOutLocal = false as boolean;
  const onStored = (findings: Finding[]): void => {
    leftOutLocal ||= findings.some(({ verdict }) => verdict.untried === 'private');
    void printFindings(session, findings);
  };
  const { health } = await fetching(session, 'Reading pages', options, (access, progress) => {
    const due =
      options.due && new Set([...unreadIds(library, access.allowLocal), ...dueIds(library)]);
    const wanted = due ? ids.filter((id) => due.has(id)) : ids;
    return readPages(library, wanted, { ...access, onStored }, progress);
  });
  if (leftOutLocal)
    warn(
      'Addresses on this computer or a private network were left out. Add --allow-local to read them.',
    );
  const counts = Object.entries(health).map(([name, count]) => `${count} ${name}`);
  if (!session.isJson) warn(`${counts.join(', ')}.`);
}

export function addPagesCommands(program: Command): void {
  program
    .command('page')
    .description("print a page's title and main text")
    .argument('<file-or-url>', 'a web address, or an HTML, PDF or text file')
    .option(...ALLOW_LOCAL)
    .addHelpText('after', examples('page https://example.org/article', 'page saved.html --json'))
    .action(withSession(printPage));
  program
    .command('read')
    .description('fetch bookmarked pages, save their text and check their links')
    .argument('[folder]', 'only this folder and those below it')
    .option('--due', 'only pages that are unread or due for another check')
    .option(...ALLOW_LOCAL)
    .addHelpText('after', examples('read', 'read Computers/Programming --json', 'read --due'))
    .action(withSession(readBookmarks));
}
