/** A failure that the user can mend. It is shown as one line, with no stack trace, and the command exits 1. */
export class Failure extends Error {}
