import { describe } from 'vitest';
import { folderWith } from '../../support/folder.ts';
import { profiles } from './profiles.ts';
import { seasons } from './seasons.ts';
import { shelves } from './shelves.ts';

describe.each([profiles, shelves, seasons])('$name in SQLite', (tests) =>
  tests(async () => ({ data: folderWith({})() })),
);
