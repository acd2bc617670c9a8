import { chmod, rm, writeFile } from 'node:fs/promises';
import { build } from 'rolldown';
import { noticesFor } from './notices';
import { precompileFrom } from './precompile';

// `npm run build -- --no-window` leaves the window's files as they are.
const withWindow = !process.argv.includes('--no-window');
if (withWindow) await rm('dist', { recursive: true, force: true });

// Bundles start several times faster than the same code spread over node_modules, and Node loads
// CommonJS a third faster than modules. They all lie directly in dist/, so each finds the worker,
// the window and assets/ by one relative path.
const { output } = await build({
  input: {
    cli: 'cli/launch.ts',
    'cli-main': 'cli/main.ts',
    desktop: 'electron/main.ts',
    worker: 'engine/host/worker.ts',
    'filing-worker': 'engine/importing/filing-worker.ts',
    'pdf-worker': 'engine/web/pdf-worker.js',
  },
  platform: 'node',
  external: ['@photostructure/sqlite', 'electron'],
  // Its ES module lets the build drop the sixty languages that are not used.
  resolve: { alias: { stopword: 'stopword/dist/stopword.esm.mjs' } },
  transform: { target: 'node20.19' },
  output: {
    dir: 'dist',
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    chunkFileNames: 'part-[name]-[hash].js',
    // Names stay, so that a stack trace in a bug report can be read.
    minify: { mangle: false, compress: { keepNames: { function: true, class: true } } },
  },
});
await writeFile('dist/package.json', '{ "type": "commonjs" }\n');
await chmod('dist/cli.js', 0o755);

const bundles = output.filter((file) => file.type === 'chunk');
precompileFrom('cli-main.js', bundles);
await writeFile('dist/licenses.md', noticesFor(bundles.flatMap(({ moduleIds }) => moduleIds)));

// A sandboxed preload script is one file, and can load nothing but Electron.
await build({
  input: 'electron/preload.ts',
  external: ['electron'],
  output: { file: 'dist/preload.cjs', format: 'cjs' },
});

if (withWindow) await (await import('vite')).build({ logLevel: 'warn' });
