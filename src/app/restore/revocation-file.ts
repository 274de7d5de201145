import { mkdir, open, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../../text/decode.ts';
import { parseJson } from '../../text/json.ts';

/** The migrations' triggers give these names. A restore replays them in this order. */
export const ACTS = [
  'token-revoked',
  'sign-in-code-ended',
  'passkey-removed',
  'webhook-deleted',
  'push-subscription-deleted',
  'invitation-revoked',
  'player-erased',
  'player-renamed',
  'organiser-removed',
  'competition-deleted',
  'description-erased',
  'guest-name-erased',
  'entrant-text-erased',
  'player-suspended',
  'suspension-ended',
  'scenario-withdrawn',
  'scenario-hidden',
  'competition-hidden',
  'shown-again',
  'key-retired',
  'key-reinstated',
  'key-removed',
] as const;

export const revocationSchema = z.object({
  at: z.iso.datetime({ precision: 3 }),
  act: z.enum(ACTS),
  subject: z.string(),
});

/** An act that a restore must not undo, and the id of what it was done to. It is one line of the file. */
export type Revocation = z.infer<typeof revocationSchema>;

export interface RevocationsRead {
  readonly revocations: readonly Revocation[];
  /** The numbers of the lines that hold no act, such as one that a crash cut short. */
  readonly badLines: readonly number[];
}

export function lineOf({ at, act, subject }: Revocation): string {
  return `${JSON.stringify({ at, act, subject })}\n`;
}

/** Resolves once they are on the disk. */
export async function appendRevocations(path: string, revocations: readonly Revocation[]): Promise<void> {
  if (revocations.length === 0) return;
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'a+', 0o600);
  try {
    // A line that a crash or a full disk cut short must not spoil the next one.
    const { size } = await file.stat();
    const isTorn = size > 0 && (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() !== '\n';
    await file.appendFile((isTorn ? '\n' : '') + revocations.map(lineOf).join(''));
    await file.sync();
  } finally {
    await file.close();
  }
}

export async function readRevocations(path: string): Promise<RevocationsRead> {
  const revocations: Revocation[] = [];
  const badLines: number[] = [];
  for (const [index, line] of decodeText(await readFile(path))
    .split('\n')
    .entries()) {
    if (line.trim() === '') continue;
    const json = parseJson(line);
    const revocation = json.why === undefined && revocationSchema.safeParse(json.value).data;
    if (revocation) revocations.push(revocation);
    else badLines.push(index + 1);
  }
  return { revocations, badLines };
}
