/** The start of each test program. It writes its process id to `pids`, and defines helpers for the rest. */
export const PRELUDE = `
const fs = require('node:fs');
const { spawn } = require('node:child_process');
const note = (pid) => fs.appendFileSync('pids', pid + '\\n');
const hang = () => setInterval(() => {}, 1000);
const turn = () => Number(fs.readFileSync(0, 'utf8').trim().split('\\n').at(-4));
const fork = (options) => { const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], options); note(child.pid); child.unref(); };
const onTurns = (answer) => { let lines = []; require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  lines.push(line); if (lines.length === 13) { answer(Number(lines[9])); lines = []; } }); };
note(process.pid);
`;

export const pidsIn = (lab) => lab.read('pids').trim().split('\n').map(Number);
