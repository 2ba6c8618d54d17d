/** Keeps the host's laptop from sleeping while the big screen shows. Browsers allow it on localhost, and not on a LAN. */
export function keepAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  // The browser lets go of the lock whenever the page is hidden.
  const request = async (): Promise<void> => {
    if (!document.hidden) lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  void request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.release();
  };
}
