/** A module hook. A game's `lantern-arcade` is the copy that runs it, so the game needs none of its own. */
import type { ResolveHook } from 'node:module';

export const resolve: ResolveHook = (specifier, context, nextResolve) =>
  nextResolve(
    specifier,
    /^lantern-arcade(\/|$)/.test(specifier) ? { ...context, parentURL: import.meta.url } : context,
  );
