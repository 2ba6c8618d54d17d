/** The server's limits, which docs/protocol.md lists. Each game keeps its own in its folder. */
export const LIMITS = {
  frameBytes: 256 * 1024,
  messagesPerSecond: 60,
  messageBurst: 120,
  /** A large frame counts as one more message for each of these. */
  bytesPerMessage: 16 * 1024,
  /** Cursors and pointing. Those over the limit are dropped. */
  signalsPerSecond: 20,
  helloMs: 5000,
  /** For the whole of an HTTP request to arrive. */
  requestMs: 10_000,
  members: 64,
  rooms: 10_000,
  /** The percentage of its time that the server may be busy, and still take new rooms. */
  load: 70,
  /** Sockets, and rooms, from one address. A whole party may share one. */
  perAddress: 200,
  /** Wrong passwords count as wrong codes. */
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
  /** Past this a match is no longer recorded, but for its end. */
  replayBytes: 16 * 1024 * 1024,
  replayFileBytes: 32 * 1024 * 1024,
  /** The oldest replays are pruned past either of these. */
  replayDays: 30,
  allReplaysBytes: 512 * 1024 * 1024,
  historyMatches: 100,
  /** Replays, histories and high scores that one address may ask for. Each 256 KiB of an answer counts as one more. */
  recordsPerSecond: 20,
  recordsBurst: 400,
  /** The best scores that are kept on each board, and the boards, latest first. */
  highScores: 10,
  scoreBoards: 500,
} as const;
