/** The plain types that the game contract and the protocol are both built on. */
export type SeatId = string;
export type MemberId = string;

/** Milliseconds of play since the match began. It stands still in a countdown, a pause or an outage. */
export type MatchTime = number;
