import { once } from 'node:events';
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { backUpIfDue } from '../engine/backups/create';
import { Engine } from '../engine/host/engine';
import { defaultLibraryDirectory } from '../engine/library/default-directory';
import type { Call } from '../shared/commands';
import { messageOf } from '../shared/errors';
import { parseFolderPath } from './arguments';
import { printable, showProgress, warn } from './terminal';

export interface GlobalOptions {
  library?: string;
  json?: boolean;
}

export const libraryDirectory = ({ library }: GlobalOptions): string =>
  library === undefined ? defaultLibraryDirectory() : resolve(library);

/** What a command works with: the engine, in this thread, and the two forms of output. */
export class Session {
  readonly call: Call;

  constructor(
    readonly engine: Engine,
    readonly isJson: boolean,
  ) {
    this.call = engine.call;
  }

  /** One JSON line for each item, or else the lines that `describe` gives for people. */
  async print<Item>(items: Item[], describe: (item: Item) => string | string[]): Promise<void> {
    if (items.length === 0) return;
    const lines = this.isJson
      ? items.map((item) => JSON.stringify(item))
      : items.flatMap(describe).map(printable);
    if (!process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
  }

  /** Runs a change, and prints what was done in the words that undo will use. */
  async act(change: Promise<unknown>): Promise<void> {
    let done: string | null = null;
    const stop = this.engine.subscribe((event) => {
      if (event.type === 'acted') done = event.label;
    });
    await change.finally(stop);
    await this.printDone(done);
  }

  printDone(done: string | null, otherwise = 'Nothing changed'): Promise<void> {
    return this.print([{ done }], () => `${done ?? otherwise}.`);
  }

  /** The handle by which commands know a file that was named on the command line. */
  file(typed: string): string {
    const path = resolve(typed);
    return this.engine.files.grant({ path, name: basename(path), isCopy: false });
  }

  async folderId(typed: string): Promise<number> {
    return (await this.call('folders.find', { path: parseFolderPath(typed) })).folderId;
  }
}

/** Makes a commander action. `work` gets a session, then the command's arguments and options. */
export function withSession<Values extends unknown[]>(
  work: (session: Session, ...values: Values) => Promise<void>,
): (this: Command, ...values: Values) => Promise<void> {
  return async function (...values) {
    const options = this.optsWithGlobals<GlobalOptions>();
    const engine = new Engine(libraryDirectory(options));
    let hasChanged = false as boolean;
    engine.subscribe((event) => {
      if (event.type === 'changed') hasChanged = true;
      if (event.type === 'jobs') showProgress(event.jobs);
      if (event.type === 'notice') warn(event.message);
    });
    try {
      await work(new Session(engine, options.json ?? false), ...values);
    } finally {
      await engine.close();
    }
    if (!hasChanged) return;
    await backUpIfDue(engine.directory).catch((error: unknown) =>
      warn(`No backup was made. ${messageOf(error)}`),
    );
  };
}
