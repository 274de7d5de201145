import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, transformWithOxc, type Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCE = join(ROOT, 'src');
/** What the program reads from outside `src/`. */
const LINKED = ['node_modules', 'docs', 'openapi', 'prisma', 'scenarios', 'dist/graphiql'];

/** Where a file belongs in the build, if it is the service's. The web client has a build of its own. */
function builtPathOf(file: string, folder: string) {
  const path = relative(SOURCE, file);
  if (['..', 'web'].includes(path.split(sep)[0]) || path.endsWith('.d.ts')) return undefined;
  return join(folder, 'dist', path.replace(/\.ts$/, '.js'));
}

async function withoutTypes(file: string) {
  const { code, map } = await transformWithOxc(readFileSync(file, 'utf8'), file, {
    tsconfig: false,
    typescript: { rewriteImportExtensions: 'rewrite', onlyRemoveTypeImports: true },
  });
  const sourceMap = Buffer.from(JSON.stringify({ ...map, sources: [file] })).toString('base64');
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${sourceMap}\n`;
}

/**
 * Lays out the package in `folder` as it is installed, from today's source. That takes about a second, and
 * afterwards no test, thread or child process needs a loader for TypeScript.
 */
export async function buildInto(folder: string) {
  rmSync(join(folder, 'dist'), { recursive: true, force: true });
  for (const entry of readdirSync(SOURCE, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const built = entry.isFile() && builtPathOf(file, folder);
    if (!built) continue;
    mkdirSync(dirname(built), { recursive: true });
    if (file.endsWith('.ts')) writeFileSync(built, await withoutTypes(file));
    else copyFileSync(file, built);
  }
  // Its `#` imports name source files.
  const manifest = readFileSync(join(ROOT, 'package.json'), 'utf8');
  writeFileSync(join(folder, 'package.json'), manifest.replace(/"\.\/src\/(.+?)\.ts"/g, '"./dist/$1.js"'));
  for (const name of LINKED) {
    rmSync(join(folder, name), { force: true });
    symlinkSync(join(ROOT, name), join(folder, name), 'junction');
  }
}

/** Gives a test that imports from `src/` the built module, which Node runs faster than Vitest runs the source. */
export const importFromBuild: Plugin = {
  name: 'import-from-build',
  enforce: 'pre',
  async resolveId(source, importer) {
    const folder = process.env.UMPIRE_TEST_FOLDER;
    const id = folder && (await this.resolve(source, importer))?.id;
    const built = id?.endsWith('.ts') && builtPathOf(id, folder);
    return built ? normalizePath(built) : undefined;
  },
};
