/** The signals with which a user ends a command: Ctrl-C, `kill`, closing the terminal, and Ctrl-Break or Ctrl-\. */
export const STOP_SIGNALS = [
  'SIGINT',
  'SIGTERM',
  'SIGHUP',
  process.platform === 'win32' ? 'SIGBREAK' : 'SIGQUIT',
] as const;
