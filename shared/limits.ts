/** The server's limits, which docs/protocol.md lists. Each game keeps its own in its folder. */
export const LIMITS = {
  /** Enough for the longest word list with every letter escaped, as Python's `json` writes Russian. */
  frameBytes: 1280 * 1024,
  /** One string in a frame, such as a maze or a map. */
  textBytes: 256 * 1024,
  /** The items and members of all the arrays and objects in a frame. */
  frameValues: 16_384,
  /** An HTTP request's body, which holds only a password and a switch. */
  bodyBytes: 16 * 1024,
  messagesPerSecond: 60,
  messageBurst: 120,
  /** A large frame counts as one extra message per this many bytes. */
  bytesPerMessage: 32 * 1024,
  /** Signals are cursors and pointing. Those over the limit are dropped. */
  signalsPerSecond: 20,
  helloMs: 5000,
  /** The time allowed for a whole HTTP request to arrive. */
  requestMs: 10_000,
  /** Big screens are not counted in `members`. */
  members: 150,
  displays: 64,
  /** How many of those who have left a room it still recognises. */
  departed: 256,
  teams: 8,
  cupRounds: 10,
  arenaMinutes: 60,
  nightMinutes: 360,
  /** The items that a room keeps in each list of a member's results, such as the words solved. The oldest go first. */
  reportItems: 200,
  rooms: 10_000,
  /** The server refuses new rooms when it is busy for more than this percentage of the time. */
  load: 70,
  /** Applies separately to sockets and to rooms. A full room may share one address, and reconnect before its old sockets close. */
  perAddress: 400,
  /** Wrong passwords count as wrong codes. */
  wrongCodesPerMinute: 30,
  /** Past that, an address can still reach the rooms that it has been to, for this many different wrong codes in ten minutes. */
  forgivenCodes: 300,
  /** In grapheme clusters. */
  nameLength: 24,
  chatLength: 500,
  /** The chat history that a room keeps for late joiners. */
  chatLines: 30,
  /** Events that may be queued in one room while the store is slow. */
  queuedEvents: 1000,
  /** What messages may cost, in ms of the server's time. Past either budget they wait. */
  socketCostPerSecond: 100,
  socketCostBurst: 500,
  roomCostPerSecond: 250,
  roomCostBurst: 1000,
  /** The frames and bytes that a message causes count as 1 ms per this many. */
  framesPerMs: 100,
  sentBytesPerMs: 64 * 1024,
  storedBytesPerMs: 16 * 1024,
  /** Messages of one socket that may wait for those budgets, with large frames counted as in `bytesPerMessage`. */
  waitingMessages: 120,
  /** A socket with more than this buffered is closed. */
  unsentBytes: 4 * 1024 * 1024,
  /** Past this size, only the end of the match is still recorded. */
  replayBytes: 16 * 1024 * 1024,
  replayFileBytes: 32 * 1024 * 1024,
  /** The oldest replays are pruned past either of these. */
  replayDays: 30,
  allReplaysBytes: 512 * 1024 * 1024,
  historyMatches: 100,
  /** HTTP requests of any kind, for each socket that an address may have. A first visit takes about 30. */
  requestsPerSecond: 2,
  requestsBurst: 50,
  /** An answer counts as one more request per this many bytes. */
  bytesPerRequest: 256 * 1024,
  /** Requests per address for what is read from the database: replays, histories, high scores and the list of rooms. */
  recordsPerSecond: 20,
  recordsBurst: 400,
  /** The time that those reads may take, for all addresses together. Past it they wait. */
  readMsPerSecond: 200,
  readMsBurst: 50,
  /** The memory for those answers while they wait or are sent, for all addresses and for one. */
  answerBytes: 64 * 1024 * 1024,
  answerBytesPerAddress: 16 * 1024 * 1024,
  /** An answer of which the client takes nothing for this long is dropped. */
  answerIdleMs: 30_000,
  /** The folder of `--shelf`: one file, the files offered, the files and folders looked at, and the levels of subfolders. */
  folderFileBytes: 4 * 1024 * 1024,
  folderFiles: 500,
  folderEntries: 5000,
  folderDepth: 3,
  /** Scores kept per board, and the number of boards kept (the most recent). */
  highScores: 10,
  scoreBoards: 500,
} as const;
