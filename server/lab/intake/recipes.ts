/** How each language is built and run. Commands are lists of words, so no file's name ever meets a shell. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { type Found, isSideFile, isSuperseded } from './find-program.ts';
import { javaNames } from './java.ts';
import { canStart, languageOf, namesUsedBy, type SourceFile } from './languages.ts';
import { toolPath } from './tools.ts';

export interface Recipe {
  readonly build?: readonly string[];
  readonly run: readonly string[];
}

/** The folder for what is built. A submission's own folder of this name is not unpacked. */
const BUILT = '.lantern';
const BINARY = `./${BUILT}/bot${process.platform === 'win32' ? '.exe' : ''}`;
/** The JVM would otherwise size its heap and its threads by the machine, and go past a sandbox's limits. */
const JVM = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:ActiveProcessorCount=2', '-XX:-UsePerfData'];

/** Writes what the build needs into `folder`. Throws a `Failure` if a tool is not installed. */
export function recipeFor(found: Found, folder: string): Recipe {
  const { main } = found;
  if (main.language === 'Python') return { run: [toolPath('python'), asArgument(main)] };
  if (main.language === 'JavaScript') return { run: [process.execPath, asArgument(main)] };
  mkdirSync(join(folder, BUILT), { recursive: true });
  return main.language === 'Java' ? javaRecipe(found, folder) : nativeRecipe(found);
}

/** A name that begins with - or @ would be read as an option. */
function asArgument({ file }: SourceFile): string {
  return `./${file}`;
}

function helpersOf({ main, sources }: Found): SourceFile[] {
  return sources.filter(
    (source) =>
      source !== main &&
      source.language === main.language &&
      !canStart(source) &&
      (!isSideFile(source) || isSideFile(main)) &&
      !isSuperseded(source, sources),
  );
}

function nativeRecipe(found: Found): Recipe {
  const { main, sources } = found;
  const included = new Set(sources.flatMap((source) => namesUsedBy(source)));
  // A header beside `config.c` shows that it is part of the program, whatever its name suggests.
  const declared = sources.filter(
    (source) => source.language === main.language && main.text.includes(`${posix.parse(source.file).name}.h`),
  );
  const helpers = [...new Set([...helpersOf(found), ...declared.filter((source) => !canStart(source))])].filter(
    ({ file }) => !included.has(posix.parse(file).name),
  );
  const compiler = main.language === 'C' ? [toolPath('cc'), '-x', 'c'] : [toolPath('c++'), '-x', 'c++'];
  const flags = ['-O2', '-w', '-Wfatal-errors', '-I.', '-Iinclude', '-o', BINARY];
  return { build: [...compiler, ...flags, ...[main, ...helpers].map(asArgument), '-lm'], run: [BINARY] };
}

/** Each file is copied, as UTF-8, to where its package and its class say that it belongs. */
function javaRecipe(found: Found, folder: string): Recipe {
  const { main, sources } = found;
  const placeOf = ({ text }: SourceFile): string => {
    const { folders, type = 'Main' } = javaNames(text);
    return posix.join(BUILT, 'src', ...folders, `${type}.java`);
  };
  const others = sources.filter((source) => languageOf(source.file) === 'Java' && !isSuperseded(source, sources));
  const compiled = [...helpersOf(found), main];
  // Of two files with one class, the later in this list is kept.
  for (const source of [...others, ...compiled]) {
    const path = join(folder, placeOf(source));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source.text);
  }
  const classes = `${BUILT}/classes`;
  mkdirSync(join(folder, classes));
  const quick = [...JVM, '-XX:TieredStopAtLevel=1'].map((flag) => `-J${flag}`);
  const flags = ['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-Xmaxerrs', '1', '-sourcepath', `${BUILT}/src`];
  return {
    build: [toolPath('javac'), ...quick, ...flags, '-d', classes, ...new Set(compiled.map(placeOf))],
    run: [toolPath('java'), ...JVM, '-cp', classes, javaNames(main.text).main || 'Main'],
  };
}
