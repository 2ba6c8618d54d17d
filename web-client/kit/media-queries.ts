let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches;
}

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
