import { expect, test } from 'vitest';
import { SharedReads } from '../../../src/app/concurrency/shared-reads.ts';

test('a crowd costs two reads, and nobody gets an answer older than their question', async () => {
  const reads = new SharedReads<number>();
  let [stored, count] = [1, 0];
  const read = async () => (count++, stored);
  const first = reads.run('league', read);
  stored = 2;
  const crowd = Array.from({ length: 60 }, () => reads.run('league', read));
  expect([await first, new Set(await Promise.all(crowd)), count]).toEqual([1, new Set([2]), 2]);
  stored = 3;
  expect(await reads.run('league', read)).toBe(3);
});

test('a read that fails fails no later one, and another key does not wait', async () => {
  const reads = new SharedReads<string>();
  let fail;
  const failing = reads.run('one', () => new Promise((_resolve, reject) => (fail = reject)));
  const next = reads.run('one', async () => 'next');
  expect(await reads.run('other', async () => 'other')).toBe('other');
  fail(new Error('lost'));
  await expect(failing).rejects.toThrow('lost');
  expect(await next).toBe('next');
});
