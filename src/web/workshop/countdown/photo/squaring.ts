import { clamp } from '../layout/geometry.ts';
import { projectionOnto, type Corners } from './perspective.ts';

/** In pixels, the longest edge that is read from a photograph, and each edge of the squared picture. */
const READ = 2400;
const SQUARED = 1200;

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new Error('This browser cannot work on pictures.');
  return context;
}

export async function photographIn(file: Blob): Promise<ImageBitmap> {
  return createImageBitmap(file).catch((cause: unknown) => {
    throw new Error('This browser cannot read that as a picture. Try a JPEG or a PNG.', { cause });
  });
}

/** The table as if seen from above, as a square that is stretched to the table's size. `corners` are shares of the photograph. */
export function squaredUp(photograph: ImageBitmap, corners: Corners): Promise<Blob> {
  const shrink = Math.min(1, READ / Math.max(photograph.width, photograph.height));
  const [width, height] = [Math.ceil(photograph.width * shrink), Math.ceil(photograph.height * shrink)];
  const source = contextOf(width, height);
  source.drawImage(photograph, 0, 0, width, height);
  const pixels = new Uint32Array(source.getImageData(0, 0, width, height).data.buffer);

  const project = projectionOnto(corners);
  const squared = new Uint32Array(SQUARED * SQUARED).map((_, index) => {
    const { x, y } = project((index % SQUARED) / SQUARED, Math.floor(index / SQUARED) / SQUARED);
    return (
      pixels[
        clamp(Math.floor(y * height), 0, height - 1) * width + clamp(Math.floor(x * width), 0, width - 1)
      ] ?? 0
    );
  });
  const target = contextOf(SQUARED, SQUARED);
  target.putImageData(new ImageData(new Uint8ClampedArray(squared.buffer), SQUARED), 0, 0);
  return target.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}
