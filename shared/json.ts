/** A value that survives `JSON.stringify`. Rooms, game states and views may hold nothing else. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };
