import { expect, onTestFinished, test, vi } from 'vitest';
import { Pictures } from '../../../../src/app/games/views/pictures.ts';

const square = (size) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;

test('a picture is drawn once however many ask for it, and the queue for new ones is bounded', async () => {
  const pictures = new Pictures();
  onTestFinished(() => pictures.close());
  const draw = vi.spyOn(pictures.thread, 'run');
  const crowd = await Promise.all(Array.from({ length: 60 }, () => pictures.png(square(100))));
  expect([new Set(crowd).size, draw.mock.calls.length]).toEqual([1, 1]);

  const queued = Array.from({ length: 32 }, (_, index) => pictures.png(square(index + 1)));
  await expect(pictures.png(square(33))).rejects.toMatchObject({ code: 'rate-limited' });
  expect(await pictures.png(square(100))).toBe(crowd[0]);
  await Promise.all(queued);
  expect(Buffer.from(await pictures.png(square(33)), 'base64').readUInt32BE(16)).toBe(33);
  expect(draw).toHaveBeenCalledTimes(34);
});
