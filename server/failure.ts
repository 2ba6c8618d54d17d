/** An error that the user can fix. A command prints it as one line, with no stack trace, and exits with status 1. */
export class Failure extends Error {}

/** A mistake in a command's arguments. It is printed like a `Failure`, and the exit status is 2. */
export class UsageError extends Error {}
