import { availableParallelism, cpus } from 'node:os';

export const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
