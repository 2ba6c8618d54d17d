/** What the page and the terminal say of a throw or a failed build. */
import { inspect } from 'node:util';
import type { Act, Fault } from '../../shared/dev-protocol.ts';
import { Failure } from '../failure.ts';
import type { SourceMaps } from './source-maps.ts';

const LONGEST_MESSAGE = 2000;
const LONGEST_INPUT = 500;

/** Something that the game did wrong. `cause` is what it threw, if it did. */
export class GameFault extends Error {
  readonly title: string;
  /** The event that was being played. */
  during: string | undefined;
  /** Whether that event was an input. */
  namesInput = false;

  constructor(title: string, cause: unknown, message = messageOf(cause)) {
    super(message, { cause });
    this.title = title;
  }

  static of(thrown: unknown): GameFault {
    return thrown instanceof GameFault ? thrown : new GameFault('The game failed', thrown);
  }
}

export function gameFault(thrown: unknown, maps: SourceMaps, outcome?: string, last?: Act): Fault {
  const { title, message, during, namesInput, cause } = GameFault.of(thrown);
  const lastInput = last && !namesInput ? describeAct(last) : undefined;
  return { title, message, cause: during, lastInput, outcome, ...maps.trace(stackOf(cause)) };
}

export function buildFault(title: string, error: unknown, maps: SourceMaps): Fault {
  if (!(error instanceof Failure)) return { title, message: messageOf(error), ...maps.trace(stackOf(error)) };
  const [, file, line, column = 1] = /^(.+?):(\d+)(?::(\d+))?: /.exec(error.message) ?? [];
  const stack = file ? [{ file, line: Number(line), column: Number(column) }] : [];
  const message = error.message.slice(0, LONGEST_MESSAGE);
  return { title, message, stack, excerpt: stack[0] ? maps.excerpt(stack[0]) : [] };
}

export function describeAct({ seat, input }: Act): string {
  return `${seat} sent ${inputText(input).slice(0, LONGEST_INPUT)}`;
}

function inputText(input: unknown): string {
  try {
    return JSON.stringify(input) ?? 'undefined';
  } catch {
    return inspect(input);
  }
}

/** For a terminal. A message may quote a player's text, so control characters are left out. */
export function formatFault({ title, message, cause, lastInput, outcome, stack }: Fault): string {
  const frames = stack
    .filter(({ file, line }) => !message.startsWith(`${file}:${line}:`))
    .map(({ name, file, line, column }) => `    at ${name ? `${name} ` : ''}${file}:${line}:${column}`);
  const notes = [cause && `  Cause: ${cause}`, lastInput && `  Last input: ${lastInput}`, outcome && `  ${outcome}`];
  const lines = [`${title}: ${message}`, ...frames, ...notes];
  return lines
    .filter(Boolean)
    .join('\n')
    .replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Node names the rules' module by its URL, which holds all of its code. */
function messageOf(thrown: unknown): string {
  const text = thrown instanceof Error ? String(thrown) : inspect(thrown);
  return text.replace(/data:text\/javascript;base64,[\w+/=]+/g, 'the rules').slice(0, LONGEST_MESSAGE);
}

function stackOf(thrown: unknown): string {
  return thrown instanceof Error ? (thrown.stack ?? '') : '';
}
