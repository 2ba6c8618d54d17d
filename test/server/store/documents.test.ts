import { expect, test } from 'vitest';
import { decodeDocument, encodeDocument } from '../../../server/store/documents.ts';

/** Stores each value in turn. It returns the writes, and checks that each value can be read back. */
function storeInTurn(values) {
  let [snapshot, stored] = [undefined, {}];
  return values.map((value) => {
    const [write, next] = encodeDocument('test', value, snapshot);
    [snapshot, stored] = [next, { ...stored, ...write }];
    expect(decodeDocument(stored)).toStrictEqual(JSON.parse(JSON.stringify(value)));
    return write;
  });
}

test('small changes never cause a new snapshot', () => {
  const writes = storeInTurn(Array.from({ length: 500 }, (_, turn) => ({ turn })));
  expect(writes.filter(({ snapshot }) => snapshot)).toHaveLength(1);
});

test('a large change is folded into a new snapshot once repeating it has cost as much', () => {
  const [list, map] = ['x'.repeat(20_000), 'y'.repeat(6000)];
  const writes = storeInTurn([{ list, map: 0, turn: 0 }, ...[1, 2, 3, 4, 5].map((turn) => ({ list, map, turn }))]);
  expect(writes.map(({ snapshot }) => snapshot !== undefined)).toEqual([true, false, false, false, true, false]);
  expect(writes.at(-1).delta).toBe('{"turn":5}');
});

test('a member that becomes undefined, or stops being so, reads back as JSON would have it', () => {
  const writes = storeInTurn([{ seat: { held: 1, lost: undefined } }, { seat: { held: undefined, lost: 2 } }]);
  expect(writes[1].snapshot).toBeUndefined();
});
