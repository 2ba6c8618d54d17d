export interface PartyOpener {
  /** Returns the code of the party room: tonight's from the store, unless `afresh`, or a new one. Its first person becomes host. */
  openParty(afresh?: boolean): Promise<string>;
  /** Likewise for a class, whose host is whoever joins with the token. */
  openClass(afresh?: boolean): Promise<{ code: string; token: string }>;
}

export interface Night {
  readonly code: string;
  /** These are relative to the server's base URL. */
  readonly path: string;
  readonly screenPath: string;
  readonly hostPath: string | undefined;
}

/** Opens the room of a party or a class, for the command and the library. */
export async function openNight(
  server: PartyOpener,
  flags: { readonly new?: boolean; readonly class?: boolean },
): Promise<Night> {
  const { code, token } = flags.class
    ? await server.openClass(flags.new)
    : { code: await server.openParty(flags.new), token: undefined };
  // A browser never sends a fragment, so no proxy can log the token.
  return { code, path: `r/${code}`, screenPath: `r/${code}/tv`, hostPath: token && `r/${code}#host=${token}` };
}
