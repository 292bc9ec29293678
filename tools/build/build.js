// Builds the package in the working directory: types with tsc, and code with Rolldown. Each file that `exports`
// or a script in bin/ names is an entry, and shared modules go in chunks, so no module is in dist/ twice.
// Each argument is a comma-separated list of source files that go in one chunk with all that they import, unless an
// earlier list has it. This is for code that always loads at startup, where each module costs about a millisecond.
// It is JavaScript, since it runs before anything is built.
import { exec } from 'node:child_process';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'rolldown';
import { lowerBuiltinImports, emitSeparateChunks } from './plugins.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const entryReferences = [
  JSON.stringify([manifest.exports, manifest.imports]),
  ...(manifest.bin ? readdirSync('bin') : []).map((name) => readFileSync(`bin/${name}`, 'utf8')),
].join();
const entries = Array.from(entryReferences.matchAll(/\.\/dist\/([\w/.-]+)\.js\b/g), ([, name]) => [
  name,
  `src/${name}.ts`,
]);

const groups = process.argv.slice(2).map((list, index) => ({
  name: `start-up${index || ''}`,
  test: (id) => list.split(',').some((file) => resolve(file) === id),
}));

rmSync('dist', { recursive: true, force: true });
const declarationBuild = promisify(exec)('tsc --emitDeclarationOnly').catch(({ stdout, stderr }) => {
  console.error(stdout + stderr);
  process.exitCode = 1;
});
const { output } = await build({
  input: Object.fromEntries(entries),
  external: (id, importer, isResolved) => !!importer && !isResolved && !id.startsWith('.'),
  platform: 'neutral',
  // `sideEffects` in package.json describes dist/, so tree-shaking would drop every `import './x.ts'`.
  treeshake: false,
  preserveEntrySignatures: 'strict',
  transform: { target: 'es2024' },
  checks: { pluginTimings: false },
  plugins: [emitSeparateChunks(), lowerBuiltinImports()],
  output: {
    dir: 'dist',
    chunkFileNames: 'chunks/[name].js',
    minifyInternalExports: false,
    minify: false,
    codeSplitting: { groups },
  },
});
// The plugin's cache keys include this, which is faster than reading all of dist/ at startup.
writeFileSync('dist/build-hash.txt', hash('sha1', output.map(({ code }) => code).join()));
await declarationBuild;
