/** What an interpreter or a compiler needs to start. The last five are for Windows. */
const KEPT = [
  'PATH',
  'JAVA_HOME',
  'DEVELOPER_DIR',
  'SDKROOT',
  'SystemRoot',
  'SystemDrive',
  'windir',
  'PATHEXT',
  'ComSpec',
];

/** An environment without the user's tokens and settings. The program's folder is its home and its temporary folder. */
export function minimalEnvironment(folder: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(KEPT.filter((name) => process.env[name]).map((name) => [name, process.env[name]])),
    ...Object.fromEntries(['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'].map((name) => [name, folder])),
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
  };
}
