import { z } from 'zod';
import { eraseFromCompetitions } from '../../store/competition-names.ts';
import type { Queries } from '../../store/database.ts';
import { addJobs } from '../../store/jobs.ts';
import { erasePlayer, findPlayer, findPlayerByName, holdPlayer, insertPlayer } from '../../store/players.ts';
import { nameKey } from '../../text/names.ts';
import { parse } from '../../validation/faults.ts';
import type { App } from '../app.ts';
import { erasureJob, withdrawPlayer } from '../competitions/erasure.ts';
import { newId } from '../ids.ts';
import { doneSchema, mutation, query, SCOPES, timeSchema } from '../operations/operation.ts';
import { pageSchema } from '../operations/paging.ts';
import { conflict, invalid, unauthenticated, type Problem } from '../operations/problem.ts';
import { transact } from '../operations/transaction.ts';
import { accessTopic, issueToken, reissueToken } from './credentials.ts';
import { nameSchema, playerRefSchema } from './names.ts';
import { scopeSchema } from './tokens.ts';

function nameTaken(): Problem {
  return conflict('name-taken', 'Another player has that name. Names are unique, ignoring case.');
}

function enrol(db: Queries, id: string, name: string, createdAt: Date): Promise<boolean> {
  return insertPlayer(db, { id, name, nameKey: nameKey(name), createdAt });
}

function issueFullToken(db: Queries, id: string, playerId: string, createdAt: Date): Promise<string> {
  return issueToken(db, { id, playerId, label: null, scopes: [...SCOPES], createdAt });
}

const signUpInput = z.strictObject({ name: nameSchema });

export const createPlayer = mutation({
  name: 'createPlayer',
  tag: 'Players',
  summary: 'Sign up',
  description:
    'The token is shown only here. A repeat within a day, with the same Idempotency-Key of 32 characters or more, gives a new token for the same player.',
  access: 'anyone',
  route: { method: 'POST', path: '/v1/players', status: 201 },
  input: signUpInput,
  output: z
    .strictObject({ id: z.string(), name: z.string(), token: z.string() })
    .meta({ id: 'NewPlayer', description: 'A player and their first token, which is shown only here.' }),
  receipt: z.object({ id: z.string(), tokenId: z.string() }),
  run({ app, remember }, { name }) {
    const [id, tokenId] = [newId(), newId()];
    return transact(app, remember({ id, tokenId }), async (db) => {
      if (!(await enrol(db, id, name, app.now()))) throw nameTaken();
      return { id, name, token: await issueFullToken(db, tokenId, id, app.now()) };
    });
  },
  async repeat({ app }, { id, tokenId }, { name }) {
    const reissued = await reissueToken(app.database.prisma, tokenId);
    if (!reissued) throw unauthenticated('The token that this request made has since been revoked.');
    return { id, name, token: reissued.token };
  },
});

export const me = query({
  name: 'me',
  tag: 'Players',
  summary: 'Who the token belongs to',
  access: 'read',
  route: { method: 'GET', path: '/v1/me' },
  input: z.strictObject({}),
  output: z
    .strictObject({
      id: z.string(),
      name: z.string(),
      createdAt: timeSchema,
      tokenId: z.string().describe('The token that asked.'),
      scopes: z.array(scopeSchema),
    })
    .meta({ id: 'Me', description: 'The caller, and the token that they sent.' }),
  async run({ app, caller }) {
    const player = await findPlayer(app.database.prisma, caller.playerId);
    if (!player?.name) throw unauthenticated('That player has been erased.');
    const scopes = SCOPES.filter((scope) => caller.scopes.includes(scope));
    return {
      id: player.id,
      name: player.name,
      createdAt: player.createdAt.toISOString(),
      tokenId: caller.tokenId,
      scopes,
    };
  },
});

export const players = query({
  name: 'players',
  tag: 'Players',
  summary: 'Find a player by name',
  description:
    'Use it to find whom to invite. The whole name must match, ignoring case and spacing, so there is at most one.',
  access: 'anyone',
  route: { method: 'GET', path: '/v1/players' },
  input: z.strictObject({ name: nameSchema.describe('The whole name.') }),
  output: pageSchema('PlayerPage', playerRefSchema, z.string()),
  async run({ app }, { name }) {
    const player = await findPlayerByName(app.database.prisma, nameKey(name));
    return { items: player ? [{ id: player.id, name: player.name }] : [], next: null };
  },
});

export const eraseMe = mutation({
  name: 'eraseMe',
  tag: 'Players',
  summary: 'Erase my name',
  description:
    'Also deletes my tokens, webhooks and plans. It drops me from competitions, concedes my running games and cancels my open ones. Events hold ids and never names, so every record still verifies.',
  access: 'account',
  route: { method: 'DELETE', path: '/v1/me', status: 204 },
  input: z.strictObject({}),
  output: doneSchema,
  // The caller's tokens are deleted, so a retry is impossible and no idempotency key is kept.
  receipt: z.never(),
  async run({ app, caller }) {
    await transact(app, undefined, async (db) => {
      await erasePlayer(db, caller.playerId);
      await eraseFromCompetitions(db, caller.playerId);
      await addJobs(db, [erasureJob(caller.playerId, app.now())]);
    });
    app.pubSub.publish(accessTopic(caller.playerId));
    await withdrawPlayer(app, caller.playerId).catch(app.report);
    return true;
  },
  repeat: () => Promise.resolve(true),
});

/** For the operator, who needs no token: makes the player if need be, and gives a new token with every scope. */
export function tokenFor(app: Pick<App, 'database' | 'now'>, name: string): Promise<string> {
  const { faults } = parse(signUpInput, { name });
  if (faults) throw invalid(faults);
  return transact(app, undefined, async (db) => {
    await enrol(db, newId(), name, app.now());
    const player = await findPlayerByName(db, nameKey(name));
    if (!player || !(await holdPlayer(db, player.id)))
      throw new Error('That player has just been erased. Ask again, to make a new one of that name.');
    return issueFullToken(db, newId(), player.id, app.now());
  });
}
