/**
 * The event on `window` by which `lantern-arcade/kit` hands a `Cue` to the page, which has the mute and the audio that a gesture
 * has unlocked. A game may bundle the kit of any release, so the name never changes.
 */
export const SOUND_EVENT = 'lantern:sound';
