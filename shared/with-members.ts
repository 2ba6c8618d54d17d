/** A copy with these members added or replaced. Unlike a spread, it keeps the methods of a class. */
export function withMembers<Whole extends object, Members extends object>(
  whole: Whole,
  members: Members,
): Whole & Members {
  return Object.assign(Object.create(Object.getPrototypeOf(whole)), whole, members);
}
