/**
 * Keeps the device awake while it shows the big screen. The API needs a secure context, so it works on localhost but
 * not over plain HTTP on a LAN.
 */
export function keepAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  // The browser releases the lock whenever the page is hidden.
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
