import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { asText } from '../formats/fields';
import { isMissing } from '../formats/file-errors';
import { parseIni } from '../formats/parsing/ini';
import { loose, type Loose } from '../formats/loose';
import { browserLocations, thisSystem, type Location } from './locations';

export interface Profile {
  /** Such as "Chrome", or "Chrome (Work)" when the browser has several. */
  name: string;
  /** Its bookmark file or folder. A new Chromium profile has yet to write it. */
  location: string;
}

/** What the system refuses to show may well be there, and the user is then told what to grant. */
const mayExist = (path: string): Promise<boolean> =>
  stat(path).then(
    () => true,
    (error: unknown) => !isMissing(error),
  );

const textIn = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '');

const foldersIn = async (path: string): Promise<string[]> =>
  (await readdir(path).catch(() => [])).sort().map((name) => join(path, name));

async function displayNames(root: string): Promise<Loose> {
  try {
    const state: unknown = JSON.parse(await textIn(join(root, 'Local State')));
    return loose(loose(loose(state).profile).info_cache);
  } catch {
    return {};
  }
}

async function chromiumProfiles(root: string): Promise<Profile[]> {
  const names = await displayNames(root);
  const profiles: Profile[] = [];
  // Older Operas keep their one profile in the root itself.
  for (const folder of [
    root,
    ...(await foldersIn(root)),
    ...(await foldersIn(join(root, '_side_profiles'))),
  ]) {
    if (/^(System|Guest) Profile$/.test(basename(folder))) continue;
    const marks = ['Bookmarks', 'AccountBookmarks', 'Preferences'].map((name) =>
      mayExist(join(folder, name)),
    );
    if (!(await Promise.all(marks)).includes(true)) continue;
    const name = asText(loose(names[basename(folder)]).name) || basename(folder);
    profiles.push({ name, location: join(folder, 'Bookmarks') });
  }
  return profiles;
}

/** The profile that an installation starts with comes first. */
async function firefoxProfiles(root: string): Promise<Profile[]> {
  const sections = [...parseIni(await textIn(join(root, 'profiles.ini')))];
  const names = new Map<string, string | undefined>();
  for (const [section, values] of sections) {
    const path = section.startsWith('install') && values.get('default');
    if (path) names.set(resolve(root, path), undefined);
  }
  for (const [, values] of sections) {
    const path = values.get('path');
    if (path) names.set(resolve(root, path), values.get('name'));
  }
  // Those made with Firefox's newer profile switcher are not listed in the file.
  const unlisted = [...(await foldersIn(root)), ...(await foldersIn(join(root, 'Profiles')))];
  const profiles: Profile[] = [];
  for (const folder of new Set([...names.keys(), ...unlisted])) {
    const location = join(folder, 'places.sqlite');
    const name = names.get(folder) ?? basename(folder).replace(/^\w{8}\./, '');
    if (await mayExist(location)) profiles.push({ name, location });
  }
  return profiles;
}

async function profilesAt({ browser, layout, path }: Location): Promise<Profile[]> {
  if (!(await mayExist(path))) return [];
  if (layout === 'single') return [{ name: browser, location: path }];
  const profiles = await (layout === 'chromium' ? chromiumProfiles(path) : firefoxProfiles(path));
  return profiles.map(({ name, location }) => ({
    name: profiles.length > 1 ? `${browser} (${name})` : browser,
    location,
  }));
}

/** Every profile of every browser. One that two paths lead to is given once. */
export async function findProfiles(system = thisSystem()): Promise<Profile[]> {
  const byRealPath = new Map<string, Profile>();
  for (const profile of (await Promise.all(browserLocations(system).map(profilesAt))).flat()) {
    const path = await realpath(profile.location).catch(() => profile.location);
    if (!byRealPath.has(path)) byRealPath.set(path, profile);
  }
  return [...byRealPath.values()];
}
