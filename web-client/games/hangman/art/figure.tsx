/** The shapes of the figure and the gallows. styles/figure.css animates them. */
import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { type FigureView, PARTS } from '../../../../shared/games/hangman/view.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';
import { memo } from '../../../kit/memo.tsx';
import { messages } from '../i18n/messages.ts';
import { Pen } from './pen.tsx';

type Props = Pick<FigureView, 'parts' | 'fate'>;
type Part = (typeof PARTS)[number];
/** `drawing` is the part that is hidden while the pen draws it. */
type PersonProps = Props & { readonly drawing?: Part };

/** The figure faces the viewer, so its right arm is on the left of the screen. */
const STROKES: Record<Part, string> = {
  head: 'M140 62a25 25 0 0 0 0 50a25 25 0 0 0 0-50',
  body: 'M140 113q-3 24 0 46',
  'right arm': 'M139 124q-18 6-28 25',
  'left arm': 'M139 124q20 6 30 25',
  'left leg': 'M140 159q13 16 15 38h9',
  'right leg': 'M140 159q-13 16-15 38h-9',
};

const FACES = {
  calm: { mouth: 'M131 95q9 8 18 0', brows: '' },
  unsure: { mouth: 'M133 98l14-2', brows: 'M127 77h7M146 75q4-3 8 0' },
  worried: { mouth: 'M131 100q4.5-5 9-2t9-1', brows: 'M126 78l8-3M146 75l8 3' },
  hanged: { mouth: 'M136 98a4 4 0 1 0 8 0a4 4 0 1 0-8 0', brows: 'M127 76q4-3 8 0M145 76q4-3 8 0' },
  solved: { mouth: 'M130 94h20q-2 10-10 10t-10-10', brows: '' },
};

export function describeFigure({ parts, fate }: Props): string {
  return fate ? messages.figure[fate] : messages.figure.drawn(parts, PARTS.length);
}

/** A part that is added while the figure is shown is drawn in by the pen, and shows in the SVG once that has finished. */
export function Gallows({ parts, fate }: Props): JSX.Element {
  const [finished, setFinished] = useState(parts);
  const drawing = finished < parts && fate !== 'solved' && !prefersReducedMotion() ? PARTS[parts - 1] : undefined;
  const picture = useMemo(() => <Picture parts={parts} fate={fate} drawing={drawing} />, [parts, fate, drawing]);
  return (
    <div class="easel">
      {picture}
      <Pen path={drawing && STROKES[drawing]} isHead={drawing === 'head'} done={() => setFinished(parts)} />
    </div>
  );
}

/** The gallows and the figure, with no pen. */
export function Picture({ parts, fate, drawing }: PersonProps): JSX.Element {
  const light = useId();
  return (
    <svg
      class="hangman-figure gallows"
      viewBox="0 0 260 260"
      role="img"
      aria-label={describeFigure({ parts, fate })}
      data-fate={fate}
    >
      <Scaffold light={light} />
      <Person parts={parts} fate={fate} drawing={drawing} />
      {fate && (
        <g class="bubble">
          <path d="M22 44h70a14 14 0 0 1 14 14v12l8 18-18-6H22A14 14 0 0 1 8 68V58a14 14 0 0 1 14-14" />
          <text class="display" x="57" y="70">
            {messages.figure.says[fate]}
          </text>
        </g>
      )}
    </svg>
  );
}

/** `light` is an id for the gradient. */
const Scaffold = memo(({ light }: { light: string }) => (
  <>
    <radialGradient id={light}>
      <stop stop-color="#ffb84d" stop-opacity="0.55" />
      <stop offset="0.4" stop-color="#f0822e" stop-opacity="0.16" />
      <stop offset="1" stop-color="#f0822e" stop-opacity="0" />
    </radialGradient>
    <circle cx="135" cy="130" r="125" fill={`url(#${light})`} opacity="0.4" />
    <circle cx="204" cy="62" r="54" fill={`url(#${light})`} />
    <path class="wood dark" d="M50 66l42-42M34 210v40M226 210v40M36 246l34-36M224 246l-34-36" />
    <path class="rope" d="M140 26v36" />
    <path class="wood" d="M50 204V14M34 24h180" />
    <path class="grain" d="M48 80v34m4 22v44M100 22h26m30 4h30" />
    <g class="lantern">
      <path class="iron" d="M204 30v14" />
      <rect x="194" y="50" width="20" height="25" rx="6" fill="#ffc766" />
      <path d="M204 55q8 11 0 15q-8-4 0-15" fill="#fff8e6" />
      <path class="iron" d="M195 50q9-10 18 0zM196 76h16" />
    </g>
    <g class="lever">
      <path class="iron" d="M212 202v-32" />
      <circle cx="212" cy="167" r="7" fill="var(--ember)" />
    </g>
    <path d="M201 203a11 11 0 0 1 22 0" fill="#6d5a70" />
    <path class="door left" d="M102 206h36" />
    <path class="door right" d="M178 206h-36" />
    <path class="wood" d="M22 207h74M184 207h54" />
  </>
));

export function SmallFigure(props: Props): JSX.Element {
  return (
    <svg
      class="hangman-figure small"
      viewBox="95 50 90 160"
      role="img"
      aria-label={describeFigure(props)}
      data-fate={props.fate}
    >
      <Person {...props} />
    </svg>
  );
}

function Person({ parts, fate, drawing }: PersonProps): JSX.Element {
  const drawn = fate === 'solved' ? PARTS.length : parts;
  const face = FACES[fate ?? (parts < 3 ? 'calm' : parts < 5 ? 'unsure' : 'worried')];
  return (
    <g class="person">
      {PARTS.slice(drawn).map((part) => (
        <path key={`sketch ${part}`} class="sketch" d={STROKES[part]} />
      ))}
      {PARTS.slice(0, drawn).map((part, index) => (
        <path
          key={part}
          class={index < parts ? 'part' : 'part spared'}
          opacity={part === drawing ? 0 : undefined}
          data-part={part}
          d={STROKES[part]}
          pathLength={1}
        />
      ))}
      {drawn > 0 && drawing !== 'head' && (
        <g class="face">
          <path class="cheeks" d="M124 93h1M155 93h1" />
          <path class="eyes" d="M131 84v2M149 84v2" />
          <path d={face.mouth + face.brows} />
        </g>
      )}
    </g>
  );
}
