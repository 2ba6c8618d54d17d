/** Tells the parent process the port, and then what this process has used whenever it asks. */
export function report(port, close, totals = {}) {
  process.send(port);
  process.on('message', (question) => {
    if (question === 'memory') globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.send({
      micros: user + system,
      live: heapUsed + external,
      rss,
      peakRss: process.resourceUsage().maxRSS * 1024,
      ...totals,
    });
  });
  process.on('disconnect', async () => {
    await close?.();
    process.exit();
  });
}
