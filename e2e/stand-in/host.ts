import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, type BrowserContext } from '@playwright/test';
import type { Host } from '../support/host';
import { ROOT, type Sandbox } from '../support/sandbox';
import { StandInElectron } from './electron';

export interface Start {
  words?: string[];
  /** Puts a packed app into `folder`, and gives its path. By default, the build is copied there. */
  install?: (folder: string) => string | Promise<string>;
  holdsLock?: boolean;
}

/** A copy, so that each start loads the main bundle afresh. */
function copyBuild(folder: string): string {
  const app = join(folder, 'caterbook');
  for (const name of ['dist', 'package.json'])
    cpSync(join(ROOT, name), join(app, name), { recursive: true });
  symlinkSync(join(ROOT, 'assets'), join(app, 'assets'), 'junction');
  symlinkSync(
    join(ROOT, 'node_modules/@photostructure'),
    join(folder, '@photostructure'),
    'junction',
  );
  return app;
}

/** Runs the built main bundle in this process, where `electron` names the stand-in. */
export async function startStandIn(
  sandbox: Sandbox,
  context: BrowserContext,
  { words = [], install, holdsLock = true }: Start = {},
): Promise<StandInElectron> {
  const folder = join(mkdtempSync(join(sandbox.folder, 'app-')), 'node_modules');
  mkdirSync(join(folder, 'electron'), { recursive: true });
  const app = await (install ?? copyBuild)(folder);
  const appData = sandbox.env.XDG_CONFIG_HOME!;
  const paths = { app, appData, userData: join(appData, 'CaterBook'), documents: sandbox.home };
  const electron = new StandInElectron(context, paths);
  electron.holdsLock = holdsLock;
  Object.assign(electron.module.app, { isPackaged: install !== undefined });

  Object.assign(globalThis, { standIn: electron.module });
  writeFileSync(join(folder, 'electron/index.js'), 'module.exports = globalThis.standIn;');

  const [argv, env] = [process.argv, { ...process.env }];
  process.argv = [process.execPath, '--library', sandbox.library, ...words];
  // The engine's thread inherits this environment, so it finds no real browser.
  Object.assign(process.env, sandbox.env);
  void electron.exited.then(() => {
    process.argv = argv;
    for (const name of Object.keys(sandbox.env)) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, env);
  });
  const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  createRequire(import.meta.url)(join(app, main));
  electron.becomeReady();
  return electron;
}

export async function hostOf(electron: StandInElectron): Promise<Host> {
  const { answers, seen, windows } = electron;
  await expect.poll(() => windows.length + seen.errors.length).toBe(1);
  expect(seen.errors).toEqual([]);
  return {
    page: await windows[0]!.page,
    async chooseFiles(paths, trigger) {
      answers.open = paths;
      await trigger();
    },
    async saveAs(path, trigger) {
      answers.save = path;
      await trigger();
      await expect.poll(() => existsSync(path)).toBe(true);
    },
    async openedLink(trigger) {
      await trigger();
      await expect.poll(() => seen.links.length).toBe(1);
      return seen.links.pop()!;
    },
    async stop() {
      electron.module.app.quit!();
      await electron.exited;
    },
  };
}
