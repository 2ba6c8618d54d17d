import { readFileSync } from 'node:fs';
import { minVersion, satisfies } from 'semver';
import { expect, test } from 'vitest';
import { packageFile } from '../server/package-files.ts';

const read = (name) => readFileSync(packageFile(name), 'utf8');
const manifest = JSON.parse(read('package.json'));
const locked = Object.entries(JSON.parse(read('package-lock.json')).packages);
const pathsWhere = (isFaulty) => locked.filter(([path, entry]) => isFaulty(entry, path)).map(([path]) => path);

const NODES = /It needs Node ([\d., or]+)/.exec(read('README.md'))[1].match(/\d+(\.\d+)?/g);

test('the README names the oldest Node of each line that the package admits', () => {
  const oldest = (range) => minVersion(range).version;
  expect(NODES.map(oldest)).toEqual(expect.arrayContaining(manifest.engines.node.split('||').map(oldest)));
});

test.each(NODES)('every locked package admits Node %s', (node) => {
  expect(pathsWhere(({ engines }) => !satisfies(minVersion(node), engines?.node ?? '*'))).toEqual([]);
});

test('no locked package is deprecated, or tied to one registry', () => {
  expect(pathsWhere(({ deprecated, resolved }) => deprecated || resolved)).toEqual([]);
});

test('`allowScripts` decides every install script, so that npm does not ask', () => {
  const isDecided = (path) => path.split('node_modules/').at(-1) in manifest.allowScripts;
  expect(pathsWhere(({ hasInstallScript }, path) => hasInstallScript && path && !isDecided(path))).toEqual([]);
});

test('no version depends on `overrides`, which npm ignores when Lantern is itself a dependency', () => {
  expect(manifest).not.toHaveProperty('overrides');
});
