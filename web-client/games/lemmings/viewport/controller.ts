/** Drives the viewport: owns the camera, wakes the frame loop, and passes pointer input to the current tool. */
import { colonyOf, type LemmingsInput, type LemmingsView } from '../../../../shared/games/lemmings/view.ts';
import { type Box, observeBox } from '../../../kit/canvas.ts';
import type { FrameLoop } from '../../../kit/frame-loop.ts';
import { onGameKey, shortcutOf } from '../../../kit/keyboard.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { Point } from '../../../kit/math.ts';
import type { Gesture } from '../../../kit/pan-zoom.ts';
import { Cursors } from '../animation/cursors.ts';
import {
  advanceMotion,
  type DrawnLemming,
  figuresAt,
  initialMotion,
  type Motion,
  middleOf,
  uncoveredFiguresAt,
} from '../animation/motion.ts';
import { Stopwatch } from '../animation/stopwatch.ts';
import { createTimedLoop } from '../animation/timed-loop.ts';
import { type Fixture, findFixtures } from '../art/fixtures.ts';
import { type Spotlight, spotlightAfter, spotlightOn } from '../battle/spotlight.ts';
import { Aim } from '../input/aim.ts';
import { nearest } from '../input/pick.ts';
import { watchPointers } from '../input/pointer.ts';
import type { PointerTool } from '../input/tool.ts';
import { featuredOccupant, type LemmingsTable, myOccupant } from '../table.ts';
import {
  applyGesture,
  type Camera,
  centreOn,
  closeUpCamera,
  fitCamera,
  isVisible,
  type Sizes,
  sizeOf,
  toMap,
} from './camera.ts';
import { firstCamera } from './first-camera.ts';
import { Painter } from './painter.ts';
import { hintOf, type ViewportState } from './render.ts';

const ARROW_PX = 60;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: ARROW_PX, y: 0 },
  ArrowRight: { x: -ARROW_PX, y: 0 },
  ArrowUp: { x: 0, y: ARROW_PX },
  ArrowDown: { x: 0, y: -ARROW_PX },
};

export class ViewportController {
  private tool: PointerTool = {};
  private readonly table: LemmingsTable;
  private readonly cursors: Cursors;
  private readonly stopwatch = new Stopwatch();
  private readonly aim = new Aim();
  private loop: FrameLoop | undefined;
  private looks: ViewportState['looks'] = new Map();
  private motion: Motion;
  private fixtures: readonly Fixture[];
  /** The motion and the time of the last frame. A tap picks from what that frame showed. */
  private drawn: { readonly motion: Motion; readonly time: number } | undefined;
  private box: Box = { width: 1, height: 1, pixelRatio: 1 };
  private camera: Camera = { left: 0, top: 0, scale: 1 };
  /** Until the user moves the camera, it is reset whenever the viewport is resized. */
  private movedByUser = false;
  /** A covered table is a still picture of the level, so all of it is shown. */
  private isCovered = false;
  private spotlight: Spotlight | undefined;
  /** In CSS pixels. */
  private mouse: Point | null = null;

  constructor(table: LemmingsTable) {
    this.table = table;
    this.cursors = new Cursors(table);
    this.motion = initialMotion(table.view.value);
    this.fixtures = findFixtures(this.motion.view.rows);
  }

  /** Starts rendering and listening. Returns a function that stops both. */
  run(root: HTMLElement, surface: HTMLElement, minimapCanvas: HTMLCanvasElement): () => void {
    const painter = new Painter(root, surface, minimapCanvas);
    const draw = (now: number): number => {
      const pictureChangesAt = painter.draw(this.renderStateAt(now), now);
      this.cursors.flush(now);
      // A stroke is sent on a timer of its own, which changes its outline.
      return this.unsent.length > 0 ? now : Math.min(pictureChangesAt, this.cursors.nextChangeAt(now));
    };
    const { view, stage, occupants, pending } = this.table;
    const stops = [
      observeBox(surface, (box) => {
        this.loop ??= createTimedLoop(draw);
        this.isCovered = root.closest('[data-covered]') !== null;
        painter.resize(box);
        this.resize(box);
        // Resizing clears the canvas, and the next frame would be too late to fill it.
        draw(performance.now());
        this.wake();
      }),
      () => this.loop?.stop(),
      view.subscribe((next) => this.receive(next)),
      occupants.subscribe((seated) => {
        this.looks = new Map(seated.map(({ seat, look }) => [seat, lookOf(look)]));
      }),
      ...[view, stage, occupants, pending].map((live) => live.subscribe(() => this.wake())),
      this.table.onSignal((signal, from) => {
        this.cursors.receive(signal, from, performance.now());
        this.wake();
      }),
      onGameKey((event) => this.press(event)),
      watchPointers(surface, {
        drag: () => this.drag(),
        tap: (point) => this.tap(toMap(this.camera, point)),
        aim: (point) => {
          this.lock(this.targetAt(toMap(this.camera, point))?.id ?? null);
          return this.aim.locked ?? undefined;
        },
        endAim: () => this.lock(null),
        give: (lemming) => {
          if (this.tool.picker?.accepts(lemming)) this.tool.picker.pick(lemming);
        },
        panZoom: (gesture) => this.panZoom(gesture),
        point: (point, byMouse) => {
          this.mouse = byMouse ? point : null;
          if (byMouse) this.aim.locked = null;
          if (point) this.cursors.moveCursor(toMap(this.camera, point));
          this.wake();
        },
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.loop = undefined;
      surface.textContent = '';
    };
  }

  setTool(tool: PointerTool): void {
    this.tool = tool;
    this.wake();
  }

  zoom(factor: number): void {
    this.panZoom({ from: this.middle, to: this.middle, factor });
  }

  showAll(): void {
    this.moveCamera(fitCamera(this.sizes));
  }

  /** Centres the camera on a point, given as fractions of the map's width and height. */
  jump(across: number, down: number): void {
    const { width, height } = this.sizes.map;
    this.moveCamera(centreOn(this.camera, this.sizes, { x: across * width, y: down * height }));
  }

  private get sizes(): Sizes {
    return { map: sizeOf(this.motion.view.rows), viewport: this.box };
  }

  private get middle(): Point {
    return { x: this.box.width / 2, y: this.box.height / 2 };
  }

  private get own(): number {
    const { view } = this.motion;
    return view.rules === 'battle' ? colonyOf(view, myOccupant(this.table)?.seat) : -1;
  }

  private get unsent(): readonly LemmingsInput[] {
    return this.tool.drag?.unsent?.() ?? [];
  }

  private wake(): void {
    this.loop?.wake();
  }

  private motionTime(pageTime: number): number {
    return this.table.replay?.timeAt(pageTime) ?? pageTime;
  }

  private moveCamera(camera: Camera): void {
    this.camera = camera;
    this.movedByUser = true;
    this.wake();
  }

  private panZoom(gesture: Gesture): void {
    this.moveCamera(applyGesture(this.camera, this.sizes, gesture));
  }

  private resize(box: Box): void {
    const turned = box.width !== this.box.width;
    this.box = box;
    if (this.movedByUser) this.zoom(1);
    else this.resetCamera();
    // After a phone is turned, the map comes back inside the viewport's edges.
    if (turned && this.movedByUser) this.camera = centreOn(this.camera, this.sizes, toMap(this.camera, this.middle));
  }

  private resetCamera(): void {
    const { motion, sizes, spotlight } = this;
    if (spotlight) this.camera = closeUpCamera(sizes, spotlight.cells.map(middleOf));
    else this.camera = this.isCovered ? fitCamera(sizes) : firstCamera(motion.view, this.own, sizes);
  }

  private followFeatured(before: LemmingsView, view: LemmingsView): void {
    const featured = featuredOccupant(this.table);
    if (!featured || before.rules !== 'battle' || view.rules !== 'battle') return;
    // A demo goes back to its start when it loops.
    const isFresh = !this.spotlight || view.turn < before.turn;
    const next = isFresh ? spotlightOn(view, featured) : spotlightAfter(before, view, featured);
    if (!next || next.cells === this.spotlight?.cells) return;
    this.spotlight = next;
    this.resetCamera();
  }

  private receive(view: LemmingsView): void {
    const [before, size] = [this.motion.view, this.sizes.map];
    this.motion = advanceMotion(this.motion, view, this.motionTime(performance.now()));
    if (view.rows !== before.rows) this.fixtures = findFixtures(view.rows);
    const { width, height } = this.sizes.map;
    if (width !== size.width || height !== size.height) this.resize(this.box);
    this.followFeatured(before, view);
    this.aim.review(view);
    const hint = hintOf(view);
    const isNew = hint && (hint.row !== hintOf(before)?.row || hint.col !== hintOf(before)?.col);
    if (isNew && !isVisible(this.camera, this.box, middleOf(hint), -3))
      this.moveCamera(centreOn(this.camera, this.sizes, middleOf(hint)));
  }

  private press(event: KeyboardEvent): void {
    const shift = ARROWS[event.key];
    if (shift) this.panZoom({ from: { x: 0, y: 0 }, to: shift, factor: 1 });
    else if (shortcutOf(event) === 'p' && !event.repeat)
      this.cursors.ping(toMap(this.camera, this.mouse ?? this.middle));
    else if (!this.aimByKey(event)) return;
    event.preventDefault();
  }

  /** Returns whether the key was one of the aim's. The camera goes to a lemming that is chosen out of sight. */
  private aimByKey(event: KeyboardEvent): boolean {
    const { picker } = this.tool;
    if (!picker || !this.aim.press(event, this.motion.view, picker, toMap(this.camera, this.middle).x)) return false;
    const target = this.aimedAt(undefined);
    if (target && !isVisible(this.camera, this.box, target, -2))
      this.moveCamera(centreOn(this.camera, this.sizes, target));
    this.wake();
    return true;
  }

  private lock(index: number | null): void {
    this.aim.locked = index;
    this.wake();
  }

  private aimedAt(mouse: Point | undefined): DrawnLemming | undefined {
    const { drawn, aim, tool } = this;
    if (aim.locked === null || !drawn || !tool.picker) return mouse && this.targetAt(mouse);
    return figuresAt(drawn.motion, drawn.time).find(({ id }) => id === aim.locked);
  }

  private targetAt(point: Point): DrawnLemming | undefined {
    const { picker } = this.tool;
    if (!picker || !this.drawn) return undefined;
    return nearest(figuresAt(this.drawn.motion, this.drawn.time), point, this.camera.scale, picker.accepts);
  }

  private tap(point: Point): void {
    const target = this.targetAt(point);
    if (target) this.tool.picker?.pick(target.id);
    else if (this.tool.tap) this.tool.tap(point);
    else this.cursors.ping(point);
  }

  /** Wraps the tool's drag handlers, converting CSS pixels to cells. */
  private drag(): PointerTool['drag'] {
    const { drag } = this.tool;
    return (
      drag && {
        start: (point) => drag.start(toMap(this.camera, point)),
        move: (point) => (this.tool.drag ?? drag).move(toMap(this.camera, point)),
        end: () => (this.tool.drag ?? drag).end(),
      }
    );
  }

  private renderStateAt(now: number): ViewportState {
    const { camera, box, motion } = this;
    const { view } = motion;
    const running = view.rules !== 'editor' && view.running && this.table.stage.value === 'playing';
    const size = this.tool.cursorSize;
    const mouse = this.mouse ? toMap(camera, this.mouse) : undefined;
    const corner = (along: number, side: number): number => Math.floor(along) - Math.floor((side - 1) / 2);
    const time = this.motionTime(now);
    const pending = [...this.table.pending.value, ...this.unsent];
    const assigned = pending.flatMap((input) => (input.type === 'assign' ? [input.lemming] : []));
    this.drawn = { motion, time };
    const target = this.aimedAt(mouse);
    const skill = this.tool.picker?.skill;
    return {
      view,
      looks: this.looks,
      own: this.own,
      camera,
      box,
      running,
      seconds: now / 1000,
      secondsPlayed: this.stopwatch.secondsAt(now, running),
      fixtures: this.fixtures,
      figures: uncoveredFiguresAt(motion, time),
      awaited: assigned.length > 0 ? figuresAt(motion, time).filter(({ id }) => assigned.includes(id)) : [],
      markers: this.cursors.markersAt(now),
      pending,
      spotlight: this.spotlight,
      target,
      forecast: target && skill && this.aim.forecast(view, target.id, skill),
      brush: mouse && size ? { x: corner(mouse.x, size), y: corner(mouse.y, size), size } : undefined,
    };
  }
}
