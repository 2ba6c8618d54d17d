/** The dynamic import targets this file, and not `uqr`, so that only the encoder is bundled. */
export { encode } from 'uqr';
