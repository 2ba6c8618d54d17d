let reducedMotion: MediaQueryList | undefined;

/** Whether movement that is only decoration should be left out. */
export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
