// The art, in the garden's own units.
import type { Occupant } from 'lantern-arcade';
import { lookOf } from 'lantern-arcade/kit';
import { EDGE, HOME, isFleeing, LANTERN, radians, worth } from '../garden.ts';
import type { Moth, Point, View } from '../types.ts';

type Pen = CanvasRenderingContext2D;

const FONT = getComputedStyle(document.documentElement).getPropertyValue('--display');
const INK = '#0a1020';
const CREAM = '#fff4d6';
const LEAF = new Path2D('M0 0Q40-32 100 0Q40 32 0 0');
const PETALS = new Path2D('M0 0C-22-26 22-26 0 0C26-22 26 22 0 0C22 26-22 26 0 0C-26 22-26-22 0 0');
const SPARK = new Path2D('M0-17Q2-2 17 0Q2 2 0 17Q-2 2-17 0Q-2-2 0-17');
const WINGS = new Path2D('M18 0Q20 36-6 54Q-22 48-20 30Q-40 28-36 10L-14 0L-36-10Q-40-28-20-30Q-22-48-6-54Q20-36 18 0');
const BODY = new Path2D('M-28 0Q0-13 22-6Q29 0 22 6Q0 13-28 0M22-3Q34-4 42-18Q28-16 22-3M22 3Q34 4 42 18Q28 16 22 3');
const GLASS = new Path2D('M-20-28H20Q38 4 20 36H-20Q-38 4-20-28');
const FRAME = new Path2D('M-27-26L-12-43H12L27-26ZM-24 34H24L28 45H-28ZM-13-42a13 15 0 0 1 26 0h-5a8 10 0 0 0-16 0');
const FLAME = new Path2D('M0-22Q26 14 0 20Q-26 14 0-22');

function stamp(pen: Pen, path: Path2D, { x, y }: Point, colour: string, size = 1, turn = 0, spread = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(size, size * spread);
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}

function glow(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function ring(pen: Pen, { x, y }: Point, radius: number, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

function write(pen: Pen, text: string, { x, y }: Point, colour: string, size: number): void {
  Object.assign(pen, { font: `800 ${size}px ${FONT}`, fillStyle: colour, strokeStyle: INK, lineWidth: 7 });
  const most = EDGE - pen.measureText(text).width / 2 - 8;
  const place = [Math.max(-most, Math.min(most, x)), Math.max(size - EDGE, y)] as const;
  pen.strokeText(text, ...place);
  pen.fillText(text, ...place);
}

function paintGarden(pen: Pen, clock: number): void {
  pen.fillStyle = '#0b1626';
  pen.fillRect(-EDGE, -EDGE, 2 * EDGE, 2 * EDGE);
  // Steps of the golden angle scatter plants evenly, and the same on every screen.
  for (let index = 6; index < 60; index++) {
    const spot = { x: 80 * Math.sqrt(index) * Math.cos(2.4 * index), y: 80 * Math.sqrt(index) * Math.sin(2.4 * index) };
    for (const turn of [0, 2.2, 4]) stamp(pen, LEAF, spot, '#10252f', 0.4, index + turn);
    if (index % 3 === 0) stamp(pen, PETALS, spot, '#2c2b52', 0.9, index);
  }
  for (let index = 0; index < 160; index++) {
    const [side, along] = [index % 4, ((index * 137) % (2 * EDGE)) - EDGE];
    const root = side % 2 ? { x: along, y: (side - 2) * EDGE } : { x: (side - 1) * EDGE, y: along };
    const turn = radians(90 * side) + Math.sin(index * 7) + 0.08 * Math.sin(clock / 900 + index);
    stamp(pen, LEAF, root, index < 80 ? '#113034' : '#1a4540', index < 80 ? 0.85 : 0.55, turn);
  }
  glow(pen, LANTERN, 360 + 10 * Math.sin(clock / 300), '#ff9d3c55');
  glow(pen, LANTERN, 1.4 * HOME, '#ffd27acc');
  ring(pen, LANTERN, HOME, '#ffd27a88', 3);
  stamp(pen, GLASS, LANTERN, '#ffb53d');
  stamp(pen, FRAME, LANTERN, '#5a2f17');
  stamp(pen, FLAME, { x: 0, y: 6 }, CREAM, 1, 0.1 * Math.sin(clock / 130));
}

function paintMoth(pen: Pen, moth: Moth, { look, mine, name }: Occupant, time: number, clock: number): void {
  const { colour, shape } = lookOf(look);
  const badge = new Path2D();
  badge.addPath(new Path2D(shape), { e: -12, f: -12 });
  for (const spark of moth.trail) {
    glow(pen, spark, 32, `${colour}77`);
    stamp(pen, badge, spark, isFleeing(moth, time) ? CREAM : colour, 1.1);
  }
  if (mine) {
    glow(pen, moth, 120, '#ffffff44');
    ring(pen, moth, 64, '#ffffff', 6);
  }
  const [turn, spread] = [radians(moth.heading), 0.88 + 0.14 * Math.sin(clock / 45 + look)];
  stamp(pen, WINGS, moth, INK, 1.08, turn, spread);
  stamp(pen, WINGS, moth, colour, 1, turn, spread);
  stamp(pen, BODY, moth, CREAM, 1, turn);
  // The player's shape is the spot on each wing.
  for (const out of [-27 * spread, 27 * spread]) {
    stamp(pen, badge, { x: moth.x - out * Math.sin(turn), y: moth.y + out * Math.cos(turn) }, INK, 0.85);
  }
  const label = !mine ? name : moth.trail.length > 0 ? `You · ${worth(moth.trail.length)}` : 'You';
  write(pen, label, { x: moth.x, y: moth.y - (mine ? 76 : 58) }, mine ? '#ffffff' : colour, mine ? 44 : 24);
}

/** A haul's points rise from the lantern, and a theft leaves a ripple. */
function paintDeed(pen: Pen, { deed }: Moth, colour: string, time: number): void {
  const age = deed ? Math.max(0, time - deed.at) / 1200 : 1;
  if (!deed || age >= 1) return;
  pen.globalAlpha = 1 - age ** 2;
  const above = { x: deed.x, y: deed.y - 90 * age };
  if (deed.kind === 'haul') {
    ring(pen, LANTERN, HOME * (1 + age), colour, 10 * (1 - age));
    write(pen, `+${deed.value}`, above, colour, 68);
  } else {
    ring(pen, deed, 20 + 70 * age, colour, 8 * (1 - age));
    if (deed.value >= 4) write(pen, `Stole ${deed.value}!`, above, colour, 40);
  }
  pen.globalAlpha = 1;
}

/** `clock` moves what is only for show, such as wings and leaves. */
export function paint(pen: Pen, view: View, occupants: readonly Occupant[], clock: number): void {
  Object.assign(pen, { textAlign: 'center', lineJoin: 'round' });
  pen.translate(EDGE, EDGE);
  paintGarden(pen, clock);
  for (const spark of view.sparks) {
    glow(pen, spark, 38, '#ffd27a66');
    stamp(pen, SPARK, spark, CREAM, 1.1 + 0.2 * Math.sin(clock / 200 + spark.x), spark.y);
  }
  // One's own moth comes last, so that nothing hides it.
  for (const occupant of [...occupants].sort((one, other) => Number(one.mine) - Number(other.mine))) {
    const moth = view.moths.find(({ seat }) => seat === occupant.seat);
    if (!moth) continue;
    paintMoth(pen, moth, occupant, view.time, clock);
    paintDeed(pen, moth, lookOf(occupant.look).colour, view.time);
  }
}
