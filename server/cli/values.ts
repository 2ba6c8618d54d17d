/** Readers of flags' values. What they throw, Commander reports as a usage error. */
import { randomInt } from 'node:crypto';
import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** One of `choices`, typed in any case. */
export function oneOf<Choice extends string | number>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((one) => String(one) === text.trim().toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`Give one of ${choices.join(', ')}.`);
    return choice;
  };
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed and the same moves give the same game')
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(randomInt(2 ** 48 - 1), 'random');
}

/** An empty value is more likely a variable that was never set than a choice. */
export function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export function addressRanges(text: string): string[] {
  const ranges = text.split(/[\s,;]+/).filter(Boolean);
  const isRange = (range: string): boolean => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
    return isIP(address) > 0 && Number(bits) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (ranges.length > 0 && ranges.every(isRange)) return ranges;
  throw new InvalidArgumentError('Give IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8.');
}

export function baseUrl(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give a URL such as http://192.168.1.20:3000/ or https://example.org/games/.');
  }
  const { origin, pathname } = new URL(text);
  return new URL(origin + pathname.replace(/\/?$/, '/'));
}
