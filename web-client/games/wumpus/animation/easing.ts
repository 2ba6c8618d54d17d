export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}
