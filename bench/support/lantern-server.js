import { startServer } from '../../dist/server/server.js';
import { report } from './report.js';

const server = await startServer({ port: 0, host: '127.0.0.1', maxPerAddress: 10_000 });
report(server.port);
