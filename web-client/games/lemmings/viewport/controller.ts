/** Drives the viewport: owns the camera and the render loop, and passes pointer input to the current tool. */
import type { LemmingsView, SolutionStep } from '../../../../shared/games/lemmings/view.ts';
import { addLayer, type Box, fitLayer, observeBox, onAnimationFrame } from '../../../kit/canvas.ts';
import { onGameKey, shortcutOf } from '../../../kit/keyboard.ts';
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
} from '../animation/motion.ts';
import { SpriteCache } from '../art/lemming-sprites.ts';
import { nearest } from '../input/pick.ts';
import { watchPointers } from '../input/pointer.ts';
import type { PointerTool } from '../input/tool.ts';
import type { LemmingsTable } from '../table.ts';
import {
  applyGesture,
  type Camera,
  centreOn,
  fitCamera,
  initialCamera,
  isVisible,
  type Sizes,
  showsWholeMap,
  sizeOf,
  toMap,
} from './camera.ts';
import { GroundCache } from './ground-cache.ts';
import { Minimap } from './minimap.ts';
import { render, type ViewportState } from './render.ts';

const ARROW_PX = 60;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: ARROW_PX, y: 0 },
  ArrowRight: { x: -ARROW_PX, y: 0 },
  ArrowUp: { x: 0, y: ARROW_PX },
  ArrowDown: { x: 0, y: -ARROW_PX },
};

export class ViewportController {
  tool: PointerTool = {};
  private readonly table: LemmingsTable;
  private readonly cursors: Cursors;
  private motion: Motion;
  private figures: readonly DrawnLemming[] = [];
  private box: Box = { width: 1, height: 1, pixelRatio: 1 };
  private camera: Camera = { left: 0, top: 0, scale: 1 };
  /** Until the user moves the camera, it is reset whenever the viewport is resized. */
  private movedByUser = false;
  /** In CSS pixels. */
  private mouse: Point | null = null;

  constructor(table: LemmingsTable) {
    this.table = table;
    this.cursors = new Cursors(table);
    this.motion = initialMotion(table.view.value);
  }

  /** Starts rendering and listening. Returns a function that stops both. */
  run(root: HTMLElement, surface: HTMLElement, minimapCanvas: HTMLCanvasElement): () => void {
    const [groundContext, context] = [addLayer(surface), addLayer(surface)];
    const [ground, sprites, minimap] = [new GroundCache(), new SpriteCache(), new Minimap(minimapCanvas)];
    let published: Camera | undefined;
    const draw = (now: number): void => {
      const state = this.renderStateAt(now);
      const { view, camera, box } = state;
      ground.draw(groundContext, view.rows, camera, box, now);
      render(context, sprites, state);
      if (camera !== published) {
        Object.assign(root.dataset, camera);
        minimapCanvas.hidden = showsWholeMap(camera, this.sizes);
        published = camera;
      }
      if (!minimapCanvas.hidden) minimap.draw(state);
      this.cursors.flush(now);
    };
    let stopFrames: (() => void) | undefined;
    const stops = [
      observeBox(surface, (box) => {
        fitLayer(groundContext, box);
        this.resize(box);
        draw(performance.now());
        stopFrames ??= onAnimationFrame(draw);
      }),
      () => stopFrames?.(),
      this.table.view.subscribe((view) => this.receive(view)),
      this.table.onSignal((signal, from) => this.cursors.receive(signal, from, performance.now())),
      onGameKey((event) => this.press(event)),
      watchPointers(surface, {
        drag: () => this.drag(),
        tap: (point) => this.tap(toMap(this.camera, point)),
        panZoom: (gesture) => this.panZoom(gesture),
        point: (point, byMouse) => {
          this.mouse = byMouse ? point : null;
          if (point) this.cursors.moveCursor(toMap(this.camera, point));
        },
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      surface.textContent = '';
    };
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

  private motionTime(pageTime: number): number {
    return this.table.replay?.timeAt(pageTime) ?? pageTime;
  }

  private moveCamera(camera: Camera): void {
    this.camera = camera;
    this.movedByUser = true;
  }

  private panZoom(gesture: Gesture): void {
    this.moveCamera(applyGesture(this.camera, this.sizes, gesture));
  }

  private resize(box: Box): void {
    const turned = box.width !== this.box.width;
    this.box = box;
    if (this.movedByUser) this.zoom(1);
    else this.camera = initialCamera(this.sizes, middleOf(this.motion.view.entrance));
    // After a phone is turned, the map comes back inside the viewport's edges.
    if (turned && this.movedByUser) this.camera = centreOn(this.camera, this.sizes, toMap(this.camera, this.middle));
  }

  private receive(view: LemmingsView): void {
    const [before, size] = [this.motion.view, this.sizes.map];
    this.motion = advanceMotion(this.motion, view, this.motionTime(performance.now()));
    const { width, height } = this.sizes.map;
    if (width !== size.width || height !== size.height) this.resize(this.box);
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
    else return;
    event.preventDefault();
  }

  private targetAt(point: Point): DrawnLemming | undefined {
    const { picker } = this.tool;
    return picker && nearest(this.figures, point, this.camera.scale, picker.accepts);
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
    const size = this.tool.cursorSize;
    const mouse = this.mouse ? toMap(camera, this.mouse) : undefined;
    const corner = (along: number, side: number): number => Math.floor(along) - Math.floor((side - 1) / 2);
    this.figures = figuresAt(motion, this.motionTime(now));
    return {
      view: motion.view,
      occupants: this.table.occupants.value,
      camera,
      box,
      seconds: now / 1000,
      figures: this.figures,
      markers: this.cursors.markersAt(now),
      pending: [...this.table.pending.value, ...(this.tool.drag?.unsent?.() ?? [])],
      target: mouse && this.targetAt(mouse),
      brush: mouse && size ? { x: corner(mouse.x, size), y: corner(mouse.y, size), size } : undefined,
    };
  }
}

function hintOf(view: LemmingsView): SolutionStep | null {
  return view.rules === 'rescue' ? view.hint : null;
}
