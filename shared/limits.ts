/** Every limit of the server. docs/protocol.md lists them. */
export const LIMITS = {
  frameBytes: 256 * 1024,
  messagesPerSecond: 60,
  messageBurst: 120,
  /** A large frame counts as one more message for each of these. */
  bytesPerMessage: 16 * 1024,
  /** Cursors and pointing. Those over the limit are dropped. */
  signalsPerSecond: 20,
  helloMs: 5000,
  members: 64,
  rooms: 10_000,
  /** Sockets, and rooms, from one address. A whole party may share one. */
  perAddress: 200,
  wrongCodesPerMinute: 30,
  /** In characters as people count them. */
  nameLength: 24,
  chatLength: 500,
  /** The chat lines that a room keeps for those who come later. */
  chatLines: 30,
  /** Events that may wait in one room while the store is slow. */
  queuedEvents: 1000,
  /** The server's time that one room may spend on reading options and setting up matches. */
  setUpMsPerSecond: 50,
  setUpMsBurst: 1000,
  /** What may wait unsent for one socket before it is closed. */
  unsentBytes: 4 * 1024 * 1024,
  mazeRows: 128,
  mazeCols: 128,
  mapRows: 128,
  mapCols: 256,
  /** In play at once, and in all. */
  colonyLemmings: 1000,
  rescueLemmings: 200,
  /** Of one stroke in the Lemmings editor. */
  strokePoints: 32,
  strokeCells: 1000,
  brushSize: 5,
  listWords: 5000,
  wordLength: 40,
} as const;
