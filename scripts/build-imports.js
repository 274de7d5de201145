// Makes dist/ stand alone. It copies in the few files that the service uses of two large packages, so that neither is
// a dependency of an installation, and writes the package.json by which Node and bundlers resolve `#` imports there.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';

const at = (path) => new URL(`../${path}`, import.meta.url);

const COPIES = {
  // The whole package has 22 fonts.
  fonts: ['dejavu-fonts-ttf', ['ttf/DejaVuSans.ttf', 'ttf/DejaVuSans-Bold.ttf', 'LICENSE']],
  // The whole package has 70 MB of compilers for other databases, and its peers bring Prisma's CLI.
  prisma: [
    '@prisma/client',
    ['runtime/client.mjs', 'runtime/query_compiler_fast_bg.postgresql.mjs', 'LICENSE'],
  ],
};

for (const [folder, [name, files]] of Object.entries(COPIES))
  for (const file of files) cpSync(at(`node_modules/${name}/${file}`), at(`dist/vendor/${folder}/${file}`));

// Prisma's generator has no setting for where its runtime is.
for (const file of ['client.js', 'internal/class.js', 'internal/prismaNamespace.js']) {
  const path = at(`dist/store/generated/${file}`);
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('@prisma/client/runtime/', '#prisma/'));
}

// Prisma ships its query compiler as a module of base64, which Node would keep for ever, as 10 MB of text. In its place
// goes a module that reads the same bytes from a file. Prisma passes them to `Buffer.from`, which takes either.
const COMPILER = 'runtime/query_compiler_fast_bg.postgresql.wasm-base64.mjs';
const { wasm } = await import(`@prisma/client/${COMPILER}`);
writeFileSync(at('dist/vendor/prisma/runtime/query_compiler.wasm'), wasm, 'base64');
writeFileSync(
  at(`dist/vendor/prisma/${COMPILER}`),
  `import { readFileSync } from 'node:fs';
export const wasm = readFileSync(new URL('query_compiler.wasm', import.meta.url));
`,
);

// The root's package.json has the first two for src/.
const imports = {
  '#crypto': { node: './crypto/node.js', default: './crypto/browser.js' },
  '#fonts/*': './vendor/fonts/ttf/*',
  '#prisma/client': './vendor/prisma/runtime/client.mjs',
  '#prisma/*': './vendor/prisma/runtime/*',
};
writeFileSync(at('dist/package.json'), `${JSON.stringify({ type: 'module', imports }, null, 2)}\n`);
