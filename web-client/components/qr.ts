/** Loaded on demand, and through this file so that only the encoder is bundled. */
export { encode } from 'uqr';
