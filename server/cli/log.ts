import { type Logger, pino } from 'pino';

/** JSON lines for a log collector. On a terminal, only what went wrong, in plain words. */
export function openLog(): Logger {
  if (!process.stdout.isTTY) return pino();
  const write = (line: string): void => {
    const { msg, err } = JSON.parse(line);
    console.error(err ? `${msg}: ${err.stack}` : msg);
  };
  return pino({ level: 'warn' }, { write });
}
