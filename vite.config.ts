import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig, type Plugin, transformWithOxc } from 'vite';

const root = join(import.meta.dirname, 'web-client');
const outDir = join(import.meta.dirname, 'dist', 'web');

/** Every folder of web-client/games is an entry, which the page loads with `import()`. */
const games = readdirSync(join(root, 'games')).map((id) => [id, join(root, 'games', id, 'client.tsx')]);

/** The server sends these copies as they are, and so compresses nothing while ticks are due. */
const gzipCopies: Plugin = {
  name: 'gzip-copies',
  writeBundle({ dir = outDir }, bundle) {
    for (const file of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
      writeFileSync(join(dir, `${file}.gz`), gzipSync(readFileSync(join(dir, file)), { level: 9 }));
    }
  },
};

/** The font's licence must travel with it. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync(join(import.meta.dirname, 'node_modules/@fontsource/nunito/LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'assets/nunito-licence.txt', source });
  },
};

/** The picker shows each game's picture before any of the game is loaded. */
const gamePictures: Plugin = {
  name: 'game-pictures',
  generateBundle() {
    for (const [id] of games) {
      this.emitFile({
        type: 'asset',
        fileName: `clients/${id}.svg`,
        source: readFileSync(join(root, 'games', `${id}`, 'picture.svg')),
      });
    }
  },
};

/** Emits the script as an asset, because the bundler would rewrite it in newer syntax. */
const tooOldCheck: Plugin = {
  name: 'too-old-check',
  async buildStart() {
    const path = join(root, 'compat', 'too-old.ts');
    const { code } = await transformWithOxc(readFileSync(path, 'utf8'), path, { tsconfig: false });
    const source = code.replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, '');
    tooOldFile = `assets/too-old-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`;
    this.emitFile({ type: 'asset', fileName: tooOldFile, source });
  },
  transformIndexHtml: () => [{ tag: 'script', attrs: { src: `./${tooOldFile}` }, injectTo: 'body' }],
};
let tooOldFile = '';

export default defineConfig({
  root,
  base: './',
  logLevel: 'warn',
  plugins: [gzipCopies, fontLicence, gamePictures, tooOldCheck],
  build: {
    outDir,
    target: browserslistToEsbuild(),
    emptyOutDir: true,
    license: { fileName: 'assets/licences.md' },
    // In kB. The detector of encodings is this large, and is loaded only once a file has been chosen.
    chunkSizeWarningLimit: 1300,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { page: join(root, 'index.html'), ...Object.fromEntries(games) },
      preserveEntrySignatures: 'exports-only',
      output: {
        // A few larger files compress better than many small ones. `start` runs before the polyfills and the messages
        // are loaded, so it must have all that those import of the others.
        codeSplitting: {
          groups: [
            { name: 'start', test: /web-client[\\/]i18n[\\/]messages\.ts$|shared[\\/]refusal\.ts$/, priority: 3 },
            {
              name: 'kit',
              test: /preact[\\/]|web-client[\\/]kit[\\/](?!i18n|pan-zoom|pending|memo)|shared[\\/]limits/,
              priority: 2,
            },
            { name: 'screens', test: /web-client[\\/]page\.tsx$/, priority: 1 },
            { name: 'pacman', test: /pacman[\\/]client\.tsx$/ },
          ],
        },
        entryFileNames: ({ name }) => (name === 'page' ? 'assets/page-[hash].js' : 'clients/[name].js'),
      },
    },
  },
});
