// Builds dist/ from nothing, so that no file of an earlier build is ever packed.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'vite';
import { z } from 'zod';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

/** Keeps only the declarations that the public entries lead to. */
function pruneTypes() {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const needed = new Set(Object.values(exports).flatMap(({ types }) => (types ? [join(root, types)] : [])));
  for (const file of needed) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.[^'"]+)\.[jt]s['"]/g)) {
      needed.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  for (const name of readdirSync(dist, { recursive: true })) {
    if (name.endsWith('.d.ts') && !needed.has(join(dist, name))) rmSync(join(dist, name));
  }
}

/** The library's client as one module, for a page with no bundler. */
function bundleClient() {
  return build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: join(dist, 'client'),
      target: browserslistToEsbuild(),
      emptyOutDir: false,
      license: { fileName: 'browser-licences.md' },
      lib: { entry: join(root, 'client', 'index.ts'), formats: ['es'], fileName: 'browser' },
      rolldownOptions: { external: ['ws'] },
    },
  });
}

async function writeSchemas() {
  const { clientMessage } = await import('../dist/shared/client-messages.js');
  const { serverMessage } = await import('../dist/shared/server-messages.js');
  const { GAMES } = await import('../dist/server/games/built-in.js');
  const schemas = [
    ['client-message', clientMessage],
    ['server-message', serverMessage],
    ...GAMES.flatMap(({ id, rules }) =>
      ['options', 'input', 'signal'].filter((part) => rules[part]).map((part) => [`${id}-${part}`, rules[part]]),
    ),
  ];
  mkdirSync(join(dist, 'schemas'));
  for (const [name, schema] of schemas) {
    // As input, a field with a default may be left out, and an object may have fields that a later version adds.
    const text = JSON.stringify({ title: name, ...z.toJSONSchema(schema, { io: 'input' }) }, null, 2);
    writeFileSync(join(dist, 'schemas', `${name}.json`), `${text}\n`);
  }
}

rmSync(dist, { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { cwd: root, stdio: 'inherit' });
pruneTypes();
await build({ configFile: join(root, 'vite.config.ts') });
await bundleClient();
await writeSchemas();
