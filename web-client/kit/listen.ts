/** Adds a listener until `signal` aborts. `addEventListener` has an option for this, which Chromium ignores before 90. */
export function listen<Type extends keyof WindowEventMap>(
  target: EventTarget,
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  signal: AbortSignal,
  options: Omit<AddEventListenerOptions, 'signal'> = {},
): void {
  target.addEventListener(type, listener as EventListener, options);
  signal.addEventListener('abort', () => target.removeEventListener(type, listener as EventListener, options));
}
