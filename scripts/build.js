// Builds from nothing in a folder of its own, and then updates dist/, from which a server may be running.
import { execSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'vite';
import { z } from 'zod';
import { schemasOfTypes } from './type-schemas.js';
import { updateFolder } from './update-folder.js';

/** The type in each game's view.ts that covers all of its modes. */
const VIEW_TYPES = { pacman: 'AnyView', wumpus: 'WumpusView', lemmings: 'LemmingsView', hangman: 'HangmanView' };

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');
const { bin, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// `npx lantern` links the checkout into npm's cache, which runs `prepare`. Running a command must not rebuild.
const { npm_command: command, npm_lifecycle_event: script } = process.env;
if (command === 'exec' && script === 'prepare' && existsSync(join(root, bin.lantern))) process.exit();

// It is inside the package, so that the built modules find their imports.
const staging = mkdtempSync(join(root, '.build-'));
process.on('exit', () => rmSync(staging, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

/** Where a path in package.json, which leads into dist/, is while it is being built. */
const staged = (path) => join(staging, relative(dist, join(root, path)));
const load = (path) => import(pathToFileURL(join(staging, path)));

/** Keeps only the declarations that the public entries lead to. */
function pruneTypes() {
  const needed = new Set(Object.values(exports).flatMap(({ types }) => (types ? [staged(types)] : [])));
  for (const file of needed) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.[^'"]+)\.[jt]s['"]/g)) {
      needed.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  for (const name of readdirSync(staging, { recursive: true })) {
    if (name.endsWith('.d.ts') && !needed.has(join(staging, name))) rmSync(join(staging, name));
  }
}

/** The library's client as one module, for a page with no bundler. */
function bundleClient() {
  return build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: join(staging, 'client'),
      target: browserslistToEsbuild(),
      emptyOutDir: false,
      license: { fileName: 'browser-licences.md' },
      lib: { entry: join(root, 'client', 'index.ts'), formats: ['es'], fileName: 'browser' },
      rolldownOptions: { external: ['ws'] },
    },
  });
}

/** `lantern-arcade/kit` as one module. It lies among the page's files, so the server also serves it as `clients/kit.js`. */
function bundleKit() {
  return build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: join(staging, 'web', 'clients'),
      target: browserslistToEsbuild(),
      emptyOutDir: false,
      lib: { entry: join(root, 'web-client', 'kit', 'dom', 'index.ts'), formats: ['es'], fileName: 'kit' },
    },
  });
}

/** The page of `lantern dev`, and the screen that it makes of forms. They are apart, so that no other server serves them. */
function bundleDev() {
  const dev = join(root, 'web-client', 'dev');
  return build({
    configFile: false,
    logLevel: 'warn',
    root: dev,
    base: '/dev/',
    build: {
      outDir: join(staging, 'dev'),
      emptyOutDir: false,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input: { page: join(dev, 'index.html'), forms: join(dev, 'forms', 'client.tsx') },
        preserveEntrySignatures: 'exports-only',
        output: { entryFileNames: '[name].js', assetFileNames: '[name][extname]' },
      },
    },
  });
}

async function writeSchemas() {
  const { clientMessage } = await load('shared/client-messages.js');
  const { serverMessage } = await load('shared/server-messages.js');
  const { GAMES } = await load('server/games/built-in.js');
  const schemas = [
    ['client-message', clientMessage],
    ['server-message', serverMessage],
    ...GAMES.flatMap(({ id, rules }) =>
      ['options', 'input', 'signal'].filter((part) => rules[part]).map((part) => [`${id}-${part}`, rules[part]]),
    ),
  ];
  const views = schemasOfTypes(
    Object.entries(VIEW_TYPES).map(([id, name]) => ({ file: join(root, 'shared', 'games', id, 'view.ts'), name })),
  );
  const files = [
    // As input, a field with a default may be left out, and an object may have fields that a later version adds.
    ...schemas.map(([name, schema]) => [name, z.toJSONSchema(schema, { io: 'input' })]),
    ...Object.keys(VIEW_TYPES).map((id, index) => [`${id}-view`, views[index]]),
  ];
  mkdirSync(join(staging, 'schemas'));
  for (const [name, schema] of files) {
    const text = JSON.stringify({ title: name, ...schema }, null, 2);
    writeFileSync(join(staging, 'schemas', `${name}.json`), `${text}\n`);
  }
}

// The kit's declarations need the DOM's types, which the server must not have.
for (const project of ['web-client/kit/dom', 'tsconfig.build.json']) {
  execSync(`tsc -p ${project} --outDir ${basename(staging)}`, { cwd: root, stdio: 'inherit' });
}
pruneTypes();
await build({ configFile: join(root, 'vite.config.ts'), build: { outDir: join(staging, 'web') } });
await bundleClient();
await bundleKit();
await bundleDev();
await writeSchemas();
// npm sets this bit only when it first links the command.
chmodSync(staged(bin.lantern), 0o755);
updateFolder(dist, staging);
