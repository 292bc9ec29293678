import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';
import { describe, expect, it } from 'vitest';
import { packages, readManifest, root } from '../src/packages.js';

const ALLOWED_DEPENDENCIES: Record<string, string[]> = {
  frame: [],
  stack: ['frame'],
  'debug-info': ['frame'],
  errors: ['frame'],
  compiler: ['frame'],
  directives: ['frame', 'compiler'],
  tracer: ['frame'],
  origins: ['frame', 'stack', 'errors'],
  analysis: ['frame', 'compiler'],
  config: ['frame', 'directives'],
  loader: ['frame', 'compiler', 'directives', 'errors', 'origins', 'config', 'analysis'],
  plugin: ['frame', 'compiler', 'directives', 'errors', 'origins', 'tfjs', 'config', 'loader', 'analysis'],
  tfjs: ['frame', 'stack', 'errors', 'origins', 'tracer'],
  cli: packages.map(({ id }) => id),
};

/** The plugin imports only types from the bundlers, and none of them appears in its public declarations. */
const BUNDLER_TYPE_IMPORT = /^import type .* from '(?:rollup|vite|webpack)';$/gm;

function findImportSpecifiers(file: string) {
  const specifiers: string[] = [];
  const addSpecifier = (node: any) => {
    if (typeof node?.value === 'string') specifiers.push(node.value);
  };
  new Visitor({
    ImportDeclaration: (node) => addSpecifier(node.source),
    ImportExpression: (node) => addSpecifier(node.source),
    ExportAllDeclaration: (node) => addSpecifier(node.source),
    ExportNamedDeclaration: (node) => addSpecifier(node.source),
    CallExpression: ({ callee, arguments: [first] }: any) => {
      if ([callee.name, callee.callee?.name].some((name) => /^(?:require|createRequire)$/.test(name)))
        addSpecifier(first);
    },
  }).visit(parseSync(file, readFileSync(file, 'utf8').replace(BUNDLER_TYPE_IMPORT, '')).program);
  return specifiers;
}

describe.each(packages)('$id', ({ id, directory, manifest }) => {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const imports = readdirSync(join(directory, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(directory, 'src', name))
    .flatMap((file) => findImportSpecifiers(file).map((specifier) => ({ file, specifier })));

  it('depends only on the workspace packages that are allowed for it', () => {
    const workspaceDependencies = declared.flatMap((name) => /^@backtrail\/(.*)/.exec(name)?.[1] ?? []);
    expect(workspaceDependencies.filter((other) => !ALLOWED_DEPENDENCIES[id].includes(other))).toEqual([]);
  });

  it('imports only its own files and its declared dependencies', () => {
    const isAllowed = ({ file, specifier }: { file: string; specifier: string }) =>
      specifier.startsWith('.')
        ? resolve(dirname(file), specifier).startsWith(directory + sep)
        : isBuiltin(specifier) ||
          [manifest.name, ...declared].some((name) => `${specifier}/`.startsWith(`${name}/`));
    expect(imports.filter((entry) => !isAllowed(entry))).toEqual([]);
  });

  it('uses each dependency that it declares', () => {
    // A dependency that only generated code imports appears as a string literal.
    const source = [...new Set(imports.map(({ file }) => file))]
      .map((file) => readFileSync(file, 'utf8'))
      .join();
    const isUsed = (name: string) => source.includes(`'${name}'`) || source.includes(`'${name}/`);
    expect(Object.keys(manifest.dependencies ?? {}).filter((name) => !isUsed(name))).toEqual([]);
  });
});

it('repeats every third-party dependency in the root package, which a git install reads', () => {
  const dependencies = packages.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
  const thirdParty = dependencies
    .filter(([name]) => !name.startsWith('@backtrail/'))
    .map((entry) => entry.join('@'));
  const rootDependencies = Object.entries(readManifest(root).dependencies!).map((entry) => entry.join('@'));
  expect(new Set(rootDependencies)).toEqual(new Set(thirdParty));
});
