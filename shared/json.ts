/** What survives `JSON.stringify`: all that a room, a game's state or a view may hold. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };
