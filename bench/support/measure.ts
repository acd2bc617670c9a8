import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const CLI = join(import.meta.dirname, '../../dist/cli.js');
export const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';

/** A folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'caterbook-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]!;
}

/** Runs a program from start to exit, and throws its output away. */
export function runProgram(
  program: string,
  args: string[],
  options: Pick<SpawnSyncOptions, 'input' | 'env'> = {},
): { ms: number; errors: string } {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    ...options,
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return { ms, errors: stderr };
}

const ONE_LINK = '{"url": "https://example.org/", "title": "Lentil soup recipe"}\n';

/** The milliseconds that the built command line takes. One that reads links is given one. */
export const timeCommand = (library: string, ...args: string[]): number =>
  runProgram(process.execPath, [CLI, ...args, '--library', library], { input: ONE_LINK }).ms;

/** The same with its peak memory, which takes about 10 ms more. */
export function runCommand(library: string, ...args: string[]): { ms: number; megabytes: number } {
  const words = ['--import', REPORT_MEMORY, CLI, ...args, '--library', library];
  const { ms, errors } = runProgram(process.execPath, words);
  return { ms, megabytes: Number(errors.trim().split('\n').at(-1)) / 1024 };
}

/** Prints a Markdown table, with numbers to three significant digits. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const cell = (value: string | number): string =>
    typeof value === 'number' ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : value;
  const lines = [header, header.map(() => '---'), ...rows];
  console.log(`${lines.map((line) => `| ${line.map(cell).join(' | ')} |`).join('\n')}\n`);
}
