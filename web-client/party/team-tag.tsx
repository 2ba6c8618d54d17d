import type { JSX } from 'preact';
import '../styles/teams.css';

/** A colour and an emblem for each team. The emblems are strokes in a 24 × 24 box, and match the default names. */
const LOOKS: readonly (readonly [colour: string, emblem: string])[] = [
  [
    '#ffc44d',
    'M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6M12 4v1.5M12 18.5V20M4 12h1.5M18.5 12H20M6.3 6.3l1 1M16.7 16.7l1 1M6.3 17.7l1-1M16.7 7.3l1-1',
  ],
  ['#5cc8ff', 'M4 9q2-3 4 0t4 0t4 0t4 0M4 15q2-3 4 0t4 0t4 0t4 0'],
  ['#7fe08a', 'M12 4l4 6h-2l4 6H6l4-6H8zM12 16v4'],
  ['#ff7a90', 'M6 17L4.5 8l4.5 3.5L12 6l3 5.5L19.5 8L18 17z'],
  ['#c79bff', 'M4 18l6-12l4 8l2-3l4 7z'],
  ['#4fe3d0', 'M12 4v15M8.5 8h7M5 13a7 6 0 0 0 14 0'],
  ['#ff9a52', 'M6 18L18 6M10 6h8v8'],
  ['#f2e6d4', 'M8.5 12a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M11 13l8-8M16 8l3 3'],
];

export function teamColour(team: number): string | undefined {
  return LOOKS[team]?.[0];
}

export function TeamMark({ team }: { team: number }): JSX.Element {
  return (
    <svg class="team-mark" viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="6" fill={teamColour(team)} />
      <path d={LOOKS[team]?.[1]} />
    </svg>
  );
}

export function TeamTag({ team, name }: { team: number; name: string }): JSX.Element {
  return (
    <span class="name-tag team-tag">
      <TeamMark team={team} />
      <bdi>{name}</bdi>
    </span>
  );
}
