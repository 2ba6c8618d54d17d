/** Whether the bytes start as a zip file does, or as the older format of Excel, which is refused with advice. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ['80,75,3,4', '208,207,17,224'].includes(bytes.subarray(0, 4).join());
}
