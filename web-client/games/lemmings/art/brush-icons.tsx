/** The editor's brush icons, each in a 24 × 24 box. */
export const BRUSH_ICONS = {
  earth: (
    <>
      <rect x="2" y="4" width="20" height="18" rx="3" fill="#8a5630" />
      <path d="M2 9V6q0-3 3-3h14q3 0 3 3v3l-3-1-3 2-4-2-4 2-3-2z" fill="#6cbf4c" />
      <path d="M6 14h3m6-1h2m-6 5h4" stroke="#5e381f" />
    </>
  ),
  steel: (
    <>
      <rect x="2.5" y="2.5" width="19" height="19" rx="2" fill="#77839a" stroke="#b4bfd1" />
      <path d="M6 6h0m12 0h0M6 18h0m12 0h0" stroke="#39414f" stroke-width="2.5" />
    </>
  ),
  water: (
    <>
      <path d="M2 7q2.5-4 5 0t5 0 5 0 5 0v12q0 3-3 3H5q-3 0-3-3z" fill="#2f83d0" />
      <path d="M6 14h4m4 3h4" stroke="#a5dcff" />
    </>
  ),
  trap: (
    <>
      <path d="M2 19 5.5 7 9 19l3-15 3 15 3.5-12L22 19z" fill="#dfe3ec" />
      <rect x="1" y="18" width="22" height="4" rx="1" fill="#c2453d" />
    </>
  ),
  exit: (
    <path d="M5 22V11a7 7 0 0 1 14 0v11z" fill="#ffd27d" stroke="#a8703c" stroke-width="3" stroke-linejoin="round" />
  ),
  entrance: (
    <>
      <path d="M3 4h18M5 4 3 11m16-7 2 7" stroke="#c08a50" stroke-width="3" />
      <path d="M12 10v11m-4-4 4 4 4-4" stroke="#7fe08a" />
    </>
  ),
  empty: (
    <>
      <path d="m14 3 8 8-6 6-8-8z" fill="#ff8fa8" />
      <path d="m8 9 8 8-4 4H7l-5-5z" fill="#f6ecdc" />
    </>
  ),
};
