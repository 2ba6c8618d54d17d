/** Readers of flags' values. What they throw, Commander reports as a usage error. */
import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function baseUrl(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give a URL such as http://192.168.1.20:3000/ or https://example.org/games/.');
  }
  const { origin, pathname } = new URL(text);
  return new URL(origin + pathname.replace(/\/?$/, '/'));
}
