/** What `polyfills.ts` supplies. A browser that has all of these does not download it. */
export const POLYFILLED = [
  'Array.prototype.at',
  'Array.prototype.findLast',
  'Array.prototype.findLastIndex',
  'Array.prototype.toReversed',
  'Array.prototype.toSorted',
  'Array.prototype.toSpliced',
  'Array.prototype.with',
  'CanvasRenderingContext2D.prototype.roundRect',
  'HTMLDialogElement.prototype.showModal',
  'HTMLElement.prototype.inert',
  'Intl.Segmenter',
  'Object.hasOwn',
  'Path2D.prototype.roundRect',
  'String.prototype.at',
  'structuredClone',
];

type Owner = Readonly<Record<string, unknown>> | undefined;

/** The last step uses `in`, because reading a prototype's getter throws. */
export function browserHas(path: string): boolean {
  const owners = path.split('.');
  const name = owners.pop() as string;
  const owner = owners.reduce((outer, key) => outer?.[key] as Owner, window as unknown as Owner);
  return owner !== undefined && name in owner;
}
