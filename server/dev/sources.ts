/** The latest rules and screen that could be built, which follow the files. */
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Fault } from '../../shared/dev-protocol.ts';
import type { Registration } from '../../shared/game.ts';
import { buildFault } from './faults.ts';
import { bundleTarget, importRules } from './load-rules.ts';
import { isSameScreen, loadScreen, type ScreenFiles } from './load-screen.ts';
import { ReadFiles } from './read-files.ts';
import { SourceMaps } from './source-maps.ts';
import type { Target } from './target.ts';

const POLL_MS = 100;
/** An editor may empty a file before it writes it, or save several. */
const SETTLE_MS = 30;

export class Sources {
  readonly maps: SourceMaps;
  /** Each stays the same object until it changes. */
  game: Registration | undefined;
  screen: ScreenFiles = new Map();
  /** Why the files cannot be built as they are now. */
  broken: Fault[] = [];
  readonly #target: Target;
  #read = new ReadFiles();
  /** The code and map of `game`. */
  #bundled = '';
  /** The server's routes keep the first id. */
  #id: string | undefined;

  constructor(target: Target) {
    this.#target = target;
    this.maps = new SourceMaps(target.folder);
  }

  async build(): Promise<void> {
    const { folder, entry } = this.#target;
    this.#read = new ReadFiles();
    for (const path of [entry, join(folder, 'package.json'), join(folder, 'tsconfig.json')]) this.#read.add(path);
    const broken: Fault[] = [];
    await this.#buildRules().catch((error) => broken.push(buildFault('The rules cannot be loaded', error, this.maps)));
    await this.#buildScreen().catch((error) => broken.push(buildFault('The screen cannot be built', error, this.maps)));
    this.broken = broken;
  }

  /** Waits until a file has changed, and builds. */
  async buildNext(): Promise<void> {
    while (!this.#read.haveChanged) await delay(POLL_MS);
    await delay(SETTLE_MS);
    await this.build();
  }

  async #buildRules(): Promise<void> {
    const bundle = await bundleTarget(this.#target, this.#read);
    if (bundle.code + bundle.map === this.#bundled) return;
    const game = await importRules(this.#target, bundle, this.maps);
    this.#id ??= game.id;
    this.game = { ...game, id: this.#id };
    this.#bundled = bundle.code + bundle.map;
  }

  async #buildScreen(): Promise<void> {
    if (!this.game) return;
    const screen = await loadScreen(this.#target, this.game, this.#read, this.maps);
    if (!isSameScreen(screen, this.screen)) this.screen = screen;
  }
}
