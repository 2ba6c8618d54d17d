import { type Logger, pino } from 'pino';

/** Logs JSON lines or, on a terminal, only warnings and errors as plain text. */
export function openLog(): Logger {
  if (!process.stdout.isTTY) return pino();
  const write = (line: string): void => {
    const { msg, err } = JSON.parse(line);
    console.error(err ? `${msg}: ${err.stack}` : msg);
  };
  return pino({ level: 'warn' }, { write });
}
