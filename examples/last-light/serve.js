#!/usr/bin/env node
import { createServer } from 'lantern-arcade';
import { lastLight } from './game.js';

const { PORT = 3000, HOST } = process.env;
const server = await createServer({ games: [lastLight], port: Number(PORT), host: HOST });
console.log(`Play at ${server.links[0] ?? server.localLink}`);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.close());
