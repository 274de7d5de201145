import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const { resolve } = createRequire(import.meta.url);

await initWasm(readFile(resolve('@resvg/resvg-wasm/index_bg.wasm')));

/** The font comes with the package, since a server or a container may have none. */
const fontBuffers = await Promise.all([
  readFile(resolve('#fonts/DejaVuSans.ttf')),
  readFile(resolve('#fonts/DejaVuSans-Bold.ttf')),
]);

/** The entry of the worker thread that turns an SVG into a PNG, in base64. */
export default function rasterise(svg: string): string {
  const drawing = new Resvg(svg, { font: { fontBuffers }, background: 'white' });
  const image = drawing.render();
  try {
    return Buffer.from(image.asPng()).toString('base64');
  } finally {
    image.free();
    drawing.free();
  }
}
