// Draws the home screen's icons from the favicon. Run it after changing that.
import { readFileSync, writeFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const folder = new URL('../src/web/public/', import.meta.url);
// A phone may crop an icon to a circle of four fifths its width, so the card has a margin.
const card = readFileSync(new URL('favicon.svg', folder), 'utf8').replace('"0 0 32 32"', '"-9 -9 50 50"');

await initWasm(readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
for (const size of [192, 512]) {
  const picture = new Resvg(card, { background: '#10241d', fitTo: { mode: 'width', value: size } });
  writeFileSync(new URL(`icon-${size}.png`, folder), picture.render().asPng());
}
