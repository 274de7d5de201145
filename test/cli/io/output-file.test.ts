import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { writeOutput } from '../../../src/cli/io/output-file.ts';

let folder: string;
let file: string;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'umpire-output-'));
  fs.writeFileSync((file = join(folder, 'backup')), 'good', { mode: 0o644 });
  return () => fs.rmSync(folder, { recursive: true });
});

const twoPieces = (write) => write('one ').then(() => write('two'));

test('a file is replaced only once the new one is whole, and only its owner can read it', async () => {
  await writeOutput(file, async (write) => {
    await twoPieces(write);
    expect(fs.readFileSync(file, 'utf8')).toBe('good');
  });
  expect(fs.readFileSync(file, 'utf8')).toBe('one two');
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(folder)).toEqual(['backup']);
});

test('a failure leaves the old file, and nothing else', async () => {
  const failing = (write) => write('half').then(() => Promise.reject(new Error('broken')));
  await expect(writeOutput(file, failing)).rejects.toThrow('broken');
  expect(fs.readFileSync(file, 'utf8')).toBe('good');
  expect(fs.readdirSync(folder)).toEqual(['backup']);
});

test("a writer's draft is left alone while it lives, and deleted by the next write once it is killed", async () => {
  const source = new URL('../../../src/cli/io/output-file.ts', import.meta.url).href;
  const program = `const { writeOutput } = await import(${JSON.stringify(source)});
    await writeOutput(process.argv[1], async (write) => {
      await write('half');
      console.log('writing');
      await new Promise(() => process.stdin.resume());
    });`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', program];
  const writer = spawn(process.execPath, [...flags, join(folder, 'monday')]);
  onTestFinished(() => void writer.kill('SIGKILL'));
  await once(writer.stdout, 'data');
  fs.writeFileSync(join(folder, 'film.0123abcd.partial'), 'half');
  const kept = ['backup', 'film.0123abcd.partial'];

  await writeOutput(file, twoPieces);
  expect(fs.readdirSync(folder).sort()).toEqual([...kept, expect.stringMatching(/^monday.*partial$/)]);
  writer.kill('SIGKILL');
  await once(writer, 'exit');
  await writeOutput(file, twoPieces);
  expect(fs.readdirSync(folder).sort()).toEqual(kept);
});

test('a link stays a link, and a name that ends in .gz is gzipped', async () => {
  const link = join(folder, 'latest.gz');
  fs.symlinkSync(file, link);
  await writeOutput(link, twoPieces);
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  expect(gunzipSync(fs.readFileSync(file)).toString()).toBe('one two');
});

test('a place that cannot be written is refused with the cause', async () => {
  await expect(writeOutput(folder, twoPieces)).rejects.toThrow(/Cannot write .*directory/);
  await expect(writeOutput(join(folder, 'none', 'backup'), twoPieces)).rejects.toThrow(
    'no such file or directory',
  );
});
