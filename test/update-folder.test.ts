import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { updateFolder } from '../scripts/update-folder.js';
import { folderWith } from './support/folder.ts';

test('a build replaces what changed, removes what is stale, and does not touch the rest', () => {
  const dist = folderWith({ same: 'one', changed: 'old', 'stale/file': '' });
  const { ino } = statSync(dist('same'));
  updateFolder(dist(), folderWith({ same: 'one', changed: 'new', 'added/file': 'two' })());
  expect(readdirSync(dist()).sort()).toEqual(['added', 'changed', 'same']);
  expect(['changed', 'added/file'].map((name) => readFileSync(dist(name), 'utf8'))).toEqual(['new', 'two']);
  expect(statSync(dist('same')).ino).toBe(ino);
});
