const HEADLINES = {
  json: 'has a value that is not JSON',
  mutation: 'changes its state in place',
  memory: 'has a bot that changes its memory in place',
  repeat: 'is not repeatable',
  stall: 'can stall',
  unfinished: 'has a match that does not end',
  bot: 'has a bot that breaks the rules',
  legal: 'lists an input that is not legal',
  result: 'gives a result that is not valid',
  hides: 'hides something, but says that it does not',
  throw: 'throws',
};

/** Something wrong with a game. `checkGame` adds where in which match it was found. */
export class Fault extends Error {
  readonly headline: string;

  constructor(kind: keyof typeof HEADLINES, detail: string, cause?: unknown) {
    super(detail, { cause });
    this.headline = HEADLINES[kind];
  }
}
