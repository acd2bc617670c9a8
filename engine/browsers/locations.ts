import { homedir } from 'node:os';
import { join } from 'node:path';

interface System {
  platform: NodeJS.Platform;
  home: string;
  env: Partial<Record<string, string>>;
}

export const thisSystem = (): System => ({
  platform: process.platform,
  home: homedir(),
  env: process.env,
});

/** A place where a browser may keep its data. */
export interface Location {
  browser: string;
  /** A folder of profiles of either family, or else the one file or folder of bookmarks. */
  layout: 'chromium' | 'firefox' | 'single';
  path: string;
}

/** Paths start with a base such as `config`, which `bases` gives for each system. */
interface Browser {
  layout: Location['layout'];
  win32?: string[];
  darwin?: string[];
  linux?: string[];
}

const chromium = (windows: string, mac: string, ...linux: string[]): Browser => ({
  layout: 'chromium',
  win32: [`local/${windows}/User Data`],
  darwin: [`support/${mac}`],
  linux,
});

const firefox = (windows: string, mac: string, ...linux: string[]): Browser => ({
  layout: 'firefox',
  win32: [`roaming/${windows}`],
  darwin: [`support/${mac}`],
  linux,
});

const BROWSERS: Record<string, Browser> = {
  Chrome: chromium(
    'Google/Chrome',
    'Google/Chrome',
    'config/google-chrome',
    'flatpak/com.google.Chrome/config/google-chrome',
  ),
  'Chrome Beta': chromium('Google/Chrome Beta', 'Google/Chrome Beta', 'config/google-chrome-beta'),
  'Chrome Dev': chromium('Google/Chrome Dev', 'Google/Chrome Dev', 'config/google-chrome-unstable'),
  'Chrome Canary': chromium(
    'Google/Chrome SxS',
    'Google/Chrome Canary',
    'config/google-chrome-canary',
  ),
  Chromium: chromium(
    'Chromium',
    'Chromium',
    'config/chromium',
    'snap/chromium/common/chromium',
    'flatpak/org.chromium.Chromium/config/chromium',
    'flatpak/io.github.ungoogled_software.ungoogled_chromium/config/chromium',
  ),
  Edge: chromium(
    'Microsoft/Edge',
    'Microsoft Edge',
    'config/microsoft-edge',
    'flatpak/com.microsoft.Edge/config/microsoft-edge',
  ),
  'Edge Beta': chromium('Microsoft/Edge Beta', 'Microsoft Edge Beta', 'config/microsoft-edge-beta'),
  'Edge Dev': chromium('Microsoft/Edge Dev', 'Microsoft Edge Dev', 'config/microsoft-edge-dev'),
  Brave: chromium(
    'BraveSoftware/Brave-Browser',
    'BraveSoftware/Brave-Browser',
    'config/BraveSoftware/Brave-Browser',
    'snap/brave/current/.config/BraveSoftware/Brave-Browser',
    'flatpak/com.brave.Browser/config/BraveSoftware/Brave-Browser',
  ),
  Vivaldi: chromium(
    'Vivaldi',
    'Vivaldi',
    'config/vivaldi',
    'snap/vivaldi/current/.config/vivaldi',
    'flatpak/com.vivaldi.Vivaldi/config/vivaldi',
  ),
  Opera: {
    layout: 'chromium',
    win32: ['roaming/Opera Software/Opera Stable'],
    darwin: ['support/com.operasoftware.Opera'],
    linux: [
      'config/opera',
      'snap/opera/current/.config/opera',
      'flatpak/com.opera.Opera/config/opera',
    ],
  },
  'Opera GX': {
    layout: 'chromium',
    win32: ['roaming/Opera Software/Opera GX Stable'],
    darwin: ['support/com.operasoftware.OperaGX'],
  },
  Firefox: firefox(
    'Mozilla/Firefox',
    'Firefox',
    'home/.mozilla/firefox',
    'config/mozilla/firefox',
    'snap/firefox/common/.mozilla/firefox',
    'flatpak/org.mozilla.firefox/.mozilla/firefox',
    'flatpak/org.mozilla.firefox/config/mozilla/firefox',
  ),
  LibreWolf: firefox(
    'librewolf',
    'librewolf',
    'home/.librewolf',
    'config/librewolf/librewolf',
    'flatpak/io.gitlab.librewolf-community/.librewolf',
  ),
  Waterfox: firefox(
    'Waterfox',
    'Waterfox',
    'home/.waterfox',
    'flatpak/net.waterfox.waterfox/.waterfox',
  ),
  Floorp: firefox('Floorp', 'Floorp', 'home/.floorp', 'flatpak/one.ablaze.floorp/.floorp'),
  Zen: firefox('zen', 'zen', 'home/.zen', 'config/zen', 'flatpak/app.zen_browser.zen/.zen'),
  SeaMonkey: firefox('Mozilla/SeaMonkey', 'SeaMonkey', 'home/.mozilla/seamonkey'),
  'Pale Moon': firefox(
    'Moonchild Productions/Pale Moon',
    'Pale Moon',
    'home/.moonchild productions/pale moon',
  ),
  Safari: { layout: 'single', darwin: ['home/Library/Safari/Bookmarks.plist'] },
  Konqueror: {
    layout: 'single',
    linux: [
      'data/konqueror/bookmarks.xml',
      'home/.kde4/share/apps/konqueror/bookmarks.xml',
      'home/.kde/share/apps/konqueror/bookmarks.xml',
    ],
  },
  'Internet Explorer': { layout: 'single', win32: ['home/Favorites'] },
};

const PACKAGING: Partial<Record<string, string>> = { snap: ' Snap', flatpak: ' Flatpak' };

const bases = ({ home, env }: System): Record<string, string> => ({
  home,
  local: env.LOCALAPPDATA || join(home, 'AppData/Local'),
  roaming: env.APPDATA || join(home, 'AppData/Roaming'),
  support: join(home, 'Library/Application Support'),
  config: env.XDG_CONFIG_HOME || join(home, '.config'),
  data: env.XDG_DATA_HOME || join(home, '.local/share'),
  snap: join(home, 'snap'),
  flatpak: join(home, '.var/app'),
});

/** Everywhere that browsers keep bookmarks on a system. It does not look at the disk. */
export function browserLocations(system: System): Location[] {
  const family =
    system.platform === 'win32' || system.platform === 'darwin' ? system.platform : 'linux';
  const folders = bases(system);
  return Object.entries(BROWSERS).flatMap(([name, browser]) =>
    (browser[family] ?? []).map((path) => {
      const [base = '', ...rest] = path.split('/');
      return {
        browser: name + (PACKAGING[base] ?? ''),
        layout: browser.layout,
        path: join(folders[base]!, ...rest),
      };
    }),
  );
}
