/** Turning the stack of a bundle, from Node or any browser, into places in the game's sources. */
import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { resolve } from 'node:path';
import type { Fault, Place } from '../../shared/dev-protocol.ts';
import { shortPath } from '../authoring/bundle.ts';

/** `at name (url:1:2)` in V8, and `name@url:1:2` elsewhere. */
const FRAME = /^\s*(?:at (?:async )?(?:(.+?) \()?|([^@\s]*)@)(\S+?)(?:\?\S*)?:(\d+):(\d+)\)?$/;
const MOST_FRAMES = 12;
const LINES_AROUND = 2;
const LONGEST_LINE = 200;

export class SourceMaps {
  readonly #folder: string;
  /** By the end of a script's URL: its map, or else its own path. */
  readonly #scripts = new Map<string, SourceMap | string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The paths in `map` lead from the project's folder. */
  addBundle(script: string, map: string): void {
    this.#scripts.set(script, new SourceMap(JSON.parse(map)));
  }

  addFile(script: string, path: string): void {
    this.#scripts.set(script, path);
  }

  /** Frames in Lantern and in packages are left out. */
  trace(stack: string): Pick<Fault, 'stack' | 'excerpt'> {
    const frames = stack.split('\n').flatMap((line) => this.#frameOf(line) ?? []);
    const own = frames.filter(({ place }) => !place.file.includes('node_modules/')).slice(0, MOST_FRAMES);
    return { stack: own.map(({ place }) => place), excerpt: own[0] ? this.excerpt(own[0].place, own[0].text) : [] };
  }

  excerpt({ file, line }: Pick<Place, 'file' | 'line'>, text = this.#read(file)): Fault['excerpt'] {
    const lines = text.split(/\r?\n/).map((one, index) => ({ line: index + 1, text: one.slice(0, LONGEST_LINE) }));
    return text ? lines.slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND) : [];
  }

  /** `text` is the source as it was bundled, which the file may no longer be. */
  #frameOf(frame: string): { place: Place; text?: string } | undefined {
    const [, inV8, elsewhere, url = '', line, column] = FRAME.exec(frame.slice(0, 1000)) ?? [];
    const [, map] = [...this.#scripts].find(([script]) => url.endsWith(script)) ?? [];
    const name = (inV8 ?? elsewhere)?.replace(/^Object\./, '') || undefined;
    if (!map) return undefined;
    if (typeof map === 'string') {
      return { place: { file: shortPath(this.#folder, map), line: Number(line), column: Number(column), name } };
    }
    const found: Partial<SourceMapping> = map.findEntry(Number(line) - 1, Number(column) - 1);
    const { originalSource: file, originalLine = 0, originalColumn = 0 } = found;
    if (file === undefined) return undefined;
    const { sources, sourcesContent } = map.payload;
    const place = { file, line: originalLine + 1, column: originalColumn + 1, name };
    return { place, text: sourcesContent?.[sources.indexOf(file)] };
  }

  #read(file: string): string {
    try {
      return readFileSync(resolve(this.#folder, file), 'utf8');
    } catch {
      return '';
    }
  }
}
