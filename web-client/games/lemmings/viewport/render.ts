/** Paints what lies over the ground: fixtures, lemmings and overlays. */

import type { Forecast } from '../../../../shared/games/lemmings/prediction.ts';
import type { LemmingsInput, LemmingsView, SolutionStep } from '../../../../shared/games/lemmings/view.ts';
import type { Box, Context2D } from '../../../kit/canvas.ts';
import type { Look } from '../../../kit/looks.ts';
import type { Point } from '../../../kit/math.ts';
import { clamp } from '../../../kit/math.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';
import type { Marker } from '../animation/cursors.ts';
import { type DrawnLemming, middleOf } from '../animation/motion.ts';
import { paintCrowd } from '../art/crowd.ts';
import { type Fixture, fixturesIn, paintFixtures } from '../art/fixtures.ts';
import { paintForecast } from '../art/forecast.ts';
import {
  paintHint,
  paintMarker,
  paintOutline,
  paintPendingCells,
  paintPendingRing,
  paintSpotlight,
  paintTargetBrackets,
} from '../art/overlays.ts';
import { type Area, translated } from '../art/shapes.ts';
import type { Stamps } from '../art/stamps.ts';
import type { Spotlight } from '../battle/spotlight.ts';
import { messages } from '../i18n/messages.ts';
import { type Camera, toViewport, visibleArea } from './camera.ts';

/** An off-screen ping is shown this far inside the nearest edge. */
const EDGE_PX = 14;
/** How far a lemming's art can extend from its centre, in cells. An explosion goes furthest. */
const FIGURE_REACH = 3;

export interface ViewportState {
  readonly view: LemmingsView;
  /** The look of each seat's player. */
  readonly looks: ReadonlyMap<string | null, Look>;
  /** The viewer's colony in a battle, or -1. */
  readonly own: number;
  readonly camera: Camera;
  readonly box: Box;
  /** Whether play is going on. The scenery and the lemmings stand still while it is not. */
  readonly running: boolean;
  /** The page's clock, and the time for which play has run. */
  readonly seconds: number;
  readonly secondsPlayed: number;
  readonly fixtures: readonly Fixture[];
  /** Those that others cover are left out. */
  readonly figures: readonly DrawnLemming[];
  /** The lemmings whose skills the server has not answered yet. */
  readonly awaited: readonly DrawnLemming[];
  readonly markers: readonly Marker[];
  readonly pending: readonly LemmingsInput[];
  readonly spotlight: Spotlight | undefined;
  /** The lemming that is aimed at, and what the skill would do. */
  readonly target: DrawnLemming | undefined;
  readonly forecast: Forecast | undefined;
  /** The square of cells that a click would change. */
  readonly brush: (Point & { readonly size: number }) | undefined;
}

/** `stamps` must have begun the frame. Returns whether anything in sight will look different in the next one. */
export function renderScene(stamps: Stamps, state: ViewportState): boolean {
  const { view, looks, own, camera, box, running, seconds } = state;
  const area = visibleArea(camera, box);
  const fixtures = fixturesIn(state.fixtures, area);
  const figures = state.figures.filter((figure) => isNear(figure, area));
  paintFixtures(stamps, fixtures, scenerySeconds(state));
  paintCrowd(stamps, { figures, looks, badges: view.rules !== 'colony', own, running, seconds });
  const hasScenery = fixtures.length > 0 || hintOf(view) !== null;
  if (running && (figures.length > 0 || (hasScenery && !prefersReducedMotion()))) return true;
  return state.figures.some(({ moving, fateProgress }) => moving || fateProgress !== null);
}

export function hasOverlays({ view, pending, markers, target, brush, spotlight }: ViewportState): boolean {
  return pending.length > 0 || markers.length > 0 || Boolean(target ?? brush ?? spotlight ?? hintOf(view));
}

export function renderOverlays(context: Context2D, state: ViewportState): void {
  const { pixelRatio } = state.box;
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  paintPending(context, state);
  paintOverlays(context, state, scenerySeconds(state));
}

function scenerySeconds({ secondsPlayed }: ViewportState): number {
  return prefersReducedMotion() ? 0 : secondsPlayed;
}

export function hintOf(view: LemmingsView): SolutionStep | null {
  return view.rules === 'rescue' ? view.hint : null;
}

function isNear({ x, y }: Point, { left, top, right, bottom }: Area): boolean {
  return x > left - FIGURE_REACH && x < right + FIGURE_REACH && y > top - FIGURE_REACH && y < bottom + FIGURE_REACH;
}

function paintPending(context: Context2D, { camera, awaited, pending }: ViewportState): void {
  for (const figure of awaited) {
    const { x, y } = toViewport(camera, figure);
    translated(context, x, y, () => paintPendingRing(context, camera.scale));
  }
  for (const input of pending) {
    if (input.type === 'stroke' || input.type === 'build' || input.type === 'remove') {
      const { points, size } = input.type === 'stroke' ? input : { points: [input], size: 1 };
      const back = Math.floor((size - 1) / 2);
      const corners = points.map(({ row, col }) => toViewport(camera, { x: col - back, y: row - back }));
      paintPendingCells(context, corners, size * camera.scale);
    }
  }
}

function paintOverlays(
  context: Context2D,
  { view, camera, box, markers, target, forecast, brush, spotlight }: ViewportState,
  seconds: number,
): void {
  const over = (point: Point, paint: () => void): void => {
    const { x, y } = toViewport(camera, point);
    translated(context, x, y, paint);
  };
  const hint = hintOf(view);
  if (hint) {
    const label = messages.hintLabel(messages.skills[hint.skill].name, hint.direction);
    over(middleOf(hint), () => paintHint(context, hint, label, camera.scale, seconds));
  }
  if (spotlight) {
    const { cells, name, colour } = spotlight;
    for (const cell of cells) over(middleOf(cell), () => paintSpotlight(context, name, colour, camera.scale));
  }
  if (forecast) {
    over({ x: 0, y: 0 }, () => {
      context.scale(camera.scale, camera.scale);
      paintForecast(context, forecast, 1 / camera.scale);
    });
  }
  if (target) over(target, () => paintTargetBrackets(context, camera.scale));
  if (brush) over(brush, () => paintOutline(context, brush.size * camera.scale));
  for (const marker of markers) {
    const { x, y } = toViewport(camera, marker);
    const keepPingInView = (along: number, length: number): number =>
      marker.type === 'ping' ? clamp(along, EDGE_PX, length - EDGE_PX) : along;
    translated(context, keepPingInView(x, box.width), keepPingInView(y, box.height), () =>
      paintMarker(context, marker),
    );
  }
}
