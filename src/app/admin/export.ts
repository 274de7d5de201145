import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { z } from 'zod';
import type { App } from '../app.ts';
import { exportInstallation } from '../installation/export.ts';
import { query } from '../operations/operation.ts';
import { conflict } from '../operations/problem.ts';
import { byOperator, logAct } from './acts.ts';

const MAX_MEGABYTES = 100;

const gzipped = promisify(gzip);

/**
 * The whole file is made before any is sent, so that a failure has a status, and a slow reader holds no snapshot
 * open. Each piece is a gzip member, and members read as one file.
 */
async function gzippedExport(app: Pick<App, 'database' | 'now'>): Promise<Buffer> {
  const members: Buffer[] = [];
  let size = 0;
  async function write(text: string): Promise<void> {
    const member = await gzipped(text);
    size += member.length;
    if (size > MAX_MEGABYTES * 2 ** 20) {
      const detail = `The export is over ${MAX_MEGABYTES} MB, which is too much for one reply. Run "umpire export" on the host.`;
      throw conflict('export-too-large', detail);
    }
    members.push(member);
  }
  await exportInstallation(app, write, () => undefined, { hostSecrets: false });
  return Buffer.concat(members);
}

export const adminExport = query({
  ...byOperator,
  name: 'adminExport',
  summary: 'Take an export',
  description: `What \`umpire export\` writes, gzipped, less the service's private signing key and the seeds of running games, which get a new deal when it is imported. It holds players' secrets, so keep it safe. The limit is ${MAX_MEGABYTES} MB.`,
  route: { method: 'POST', path: '/v1/admin/export', produces: 'application/gzip', binary: true },
  input: z.strictObject({}),
  output: z.string(),
  cost: 1000,
  async run(call) {
    const file = await gzippedExport(call.app);
    await logAct(call.app.database.prisma, call, { action: 'export-taken' });
    return file.toString('base64');
  },
});
