/** Parses untrusted replay files. docs/replays.md describes the format. */
import type { Json } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { applyPatch, type Patch } from '../patch/patch.ts';
import { type Refusal, refuser } from '../refusal.ts';
import { costOf, isCount, isObject } from './patch-cost.ts';
import { isProgramLog } from './program-log.ts';
import { REPLAY_FORMAT, type Replay } from './replay.ts';

type Numbered = { change: number };

export const replayRefusals = {
  'replay-empty': () => 'The file is empty.',
  'replay-too-large': ({ limit }: { limit: number }) => `The file is over the limit of ${limit} MiB for a replay.`,
  'replay-not-json': () => 'The file is not valid JSON, as a replay is.',
  'replay-cut-short': () => 'The file is cut short. Save or copy it again.',
  'not-a-replay': () => 'The file is JSON, but not a Lantern replay.',
  'replay-newer': ({ format }: { format: number }) => `The replay is in format ${format}, which needs a newer Lantern.`,
  'replay-bad-field': ({ field }: { field: string }) => `The replay is damaged: “${field}” is missing or wrong.`,
  'replay-bad-time': ({ change }: Numbered) => `The replay is damaged: change ${change} goes back in time.`,
  'replay-bad-change': ({ change }: Numbered) =>
    `The replay is damaged: change ${change} does not fit the moment before it.`,
  'replay-too-heavy': ({ change }: Numbered) =>
    `By change ${change} the replay takes more work to play than any real match does.`,
};

const refuse = refuser(replayRefusals);

/** In the units of `costOf`. */
const MAX_COST = 3e9;

type Check = (value: unknown) => boolean;

/** The upper bound is the latest time that a `Date` can hold. */
const isTime = (value: unknown): value is number => typeof value === 'number' && value >= 0 && value <= 8.64e15;
const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isShare: Check = (value) => value === undefined || (typeof value === 'number' && value >= 0 && value <= 1);
const isName: Check = (value) => value === null || isText(value);

function seatsWith(fields: Record<string, Check>): Check {
  const isLook: Check = (value) => value === null || isCount(value);
  const checks = Object.entries({ seat: isText, name: isName, bot: isName, look: isLook, ...fields });
  const isSeat: Check = (seat) => isObject(seat) && checks.every(([key, check]) => check(seat[key]));
  return (value) => Array.isArray(value) && value.length <= LIMITS.members && value.every(isSeat);
}

const isCast = seatsWith({ away: isFlag });

const FIELDS: Record<Exclude<keyof Replay, 'lantern' | 'programLog'>, Check> = {
  format: (value) => value === REPLAY_FORMAT,
  game: (value) => typeof value === 'string' && /^[^\p{C}]{1,64}$/u.test(value),
  gameFormat: isCount,
  endedAt: isTime,
  length: isTime,
  standings: seatsWith({ rank: isCount, score: Number.isFinite, played: isShare }),
  cut: isFlag,
  changes: (value) => Array.isArray(value) && value.length > 0,
};

/** Lets a caller refuse an oversized file before reading it. */
export function checkReplaySize(bytes: number): Refusal | undefined {
  const limit = LIMITS.replayFileBytes;
  return bytes > limit ? refuse('replay-too-large', { limit: limit / 2 ** 20 }) : undefined;
}

/** Every patch of an accepted replay can be applied with `applyPatch`, and each gives a valid `Moment`. */
export function parseReplay(text: string): Replay | Refusal {
  const tooLarge = checkReplaySize(text.length) ?? checkReplaySize(new TextEncoder().encode(text).length);
  if (tooLarge) return tooLarge;
  // `trim` also removes a byte order mark.
  const json = text.trim();
  if (!json) return refuse('replay-empty');
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch {
    return refuse(isUnclosed(json) ? 'replay-cut-short' : 'replay-not-json');
  }
  if (!isObject(file) || file.lantern !== 'replay') return refuse('not-a-replay');
  const { format } = file;
  if (isCount(format) && format > REPLAY_FORMAT) return refuse('replay-newer', { format });
  for (const [field, check] of Object.entries(FIELDS)) {
    if (!check(file[field])) return refuse('replay-bad-field', { field });
  }
  const changes = file.changes as Json[];
  if (file.programLog !== undefined && !isProgramLog(file.programLog, changes.length))
    return refuse('replay-bad-field', { field: 'programLog' });
  return checkChanges(changes) ?? (file as unknown as Replay);
}

/** Whether the text opens an object and ends inside it. */
function isUnclosed(json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && character === '{') depth++;
    else if (!quoted && character === '}') depth--;
    if (depth === 0) return false;
  }
  return true;
}

function checkChanges(changes: readonly Json[]): Refusal | undefined {
  let moment: Json = null;
  let time = 0;
  let work = 0;
  for (const [index, entry] of changes.entries()) {
    const change = index + 1;
    const [at, patch] = Array.isArray(entry) && entry.length === 2 ? entry : [];
    const cost = costOf(moment, patch);
    if (!isTime(at) || Number.isNaN(cost)) return refuse('replay-bad-change', { change });
    if (at < time) return refuse('replay-bad-time', { change });
    time = at;
    work += cost;
    if (work > MAX_COST) return refuse('replay-too-heavy', { change });
    const before: Json = moment;
    moment = applyPatch(before, patch as Patch);
    if (!isMoment(moment, before)) return refuse('replay-bad-change', { change });
  }
  return undefined;
}

function isMoment(moment: Json, before: Json): boolean {
  if (!isObject(moment) || moment.view === undefined || moment.open === undefined) return false;
  return (isObject(before) && moment.cast === before.cast) || isCast(moment.cast);
}
