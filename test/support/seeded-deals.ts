// Runs before each test file, so that the services in its process deal the same cards on every run.
import { createHash } from 'node:crypto';
import { v7 } from 'uuid';
import { beforeEach, type RunnerTask } from 'vitest';
import { generators } from '../../src/app/ids.ts';

/** Another value deals other cards, which shows up a test that passes only by luck. */
const SEED = process.env.DEAL_SEED ?? '';
/** Later than any stored id, since ids must sort in the order that they were made. */
const START = Date.UTC(2100, 0);
const IDS_PER_TEST = 1_000_000;

const hashOf = (text: string) => createHash('sha256').update(`${SEED}:${text}`).digest();
const testsIn = (task: RunnerTask) => (task.type === 'suite' ? task.tasks.flatMap(testsIn) : [task]);

let count = 0;

generators.id = () => v7({ msecs: START + ++count, random: hashOf(String(count)) });
generators.seed = (purpose) => hashOf(purpose).toString('hex');

// A test's ids follow from its place in the file, so it gets the same cards when it is run alone.
beforeEach(({ task }) => {
  count = Math.max(count, (testsIn(task.file).indexOf(task) + 1) * IDS_PER_TEST);
});
