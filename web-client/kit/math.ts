export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}
