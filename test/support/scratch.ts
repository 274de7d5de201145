import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

/** Gives tests a folder that lasts for the whole run, as `inject('scratch')`. */
export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'umpire-tests-'));
  project.provide('scratch', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
