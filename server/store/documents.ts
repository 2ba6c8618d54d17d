/**
 * A document is a JSON value that is stored as a snapshot and one delta, which is a patch from that snapshot. Most
 * writes replace only the delta, so a large part that does not change, such as a word list, is not written again.
 */
import type { Json } from '../../shared/json.ts';
import { diff } from '../../shared/patch/diff.ts';
import { applyPatch } from '../../shared/patch/patch.ts';
import type { DocumentWrite, StoredDocument } from './store.ts';

/** A delta up to this length never causes a new snapshot. The database writes a page of this size in any case. */
const SMALL_DELTA = 4096;
const NO_DELTA = '{}';

/** The snapshot that the store has of one document. */
export interface Snapshot {
  readonly value: Json;
  readonly length: number;
  /** The total length of the deltas that have been written against it. */
  readonly deltaLengths: number;
}

/**
 * Returns the write that stores `value`, and the snapshot that the store has once that write has succeeded. Without
 * `copy`, a new snapshot shares its objects with `value`, so later diffs can skip whatever has kept its identity.
 */
export function encodeDocument(
  name: string,
  value: Json,
  snapshot?: Snapshot,
  copy = false,
): [DocumentWrite, Snapshot] {
  if (snapshot) {
    const delta = JSON.stringify(diff(snapshot.value, value) ?? {});
    const deltaLengths = snapshot.deltaLengths + delta.length;
    // A new snapshot is written once the deltas have cost as much as one, so snapshots at most double the bytes written.
    if (delta.length <= SMALL_DELTA || deltaLengths < snapshot.length) {
      return [
        { name, delta },
        { ...snapshot, deltaLengths },
      ];
    }
  }
  const text = JSON.stringify(value);
  return [
    { name, snapshot: text, delta: NO_DELTA },
    { value: copy ? JSON.parse(text) : value, length: text.length, deltaLengths: 0 },
  ];
}

export function decodeDocument({ snapshot, delta }: StoredDocument): Json {
  return applyPatch(JSON.parse(snapshot), JSON.parse(delta ?? NO_DELTA));
}
