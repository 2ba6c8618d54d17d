/** Tells the parent process the port, and then the CPU time used so far whenever it asks. */
export function report(port) {
  process.send(port);
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send(user + system);
  });
  process.on('disconnect', () => process.exit());
}
