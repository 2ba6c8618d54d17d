import { describe } from 'vitest';
import { queries } from './queries.ts';

describe('SQLite', () => queries(async () => ({})));
