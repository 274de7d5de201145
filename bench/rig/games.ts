import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fairDeal, quickRandom } from '../../dist/engine/chance/chance.js';
import { decide } from '../../dist/engine/game/decide.js';
import { fold } from '../../dist/engine/game/game.js';
import { sightOf } from '../../dist/engine/game/secrets.js';
import { findRuleset } from '../../dist/rulesets/index.js';
import { HttpConnection, request } from './http-connection.ts';
import type { Umpire } from './stage.ts';

const SCENARIOS = new URL('../../scenarios/', import.meta.url);

export const BUILT_IN = Object.fromEntries(
  readdirSync(SCENARIOS).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(new URL(file, SCENARIOS), 'utf8')),
  ]),
);

export interface Player {
  readonly id: string;
  readonly headers: { authorization: string };
}

export interface Move {
  readonly gameId: string;
  readonly player: Player;
  readonly side: string;
  readonly command: { type: string };
  readonly expectedSeq: number;
  /** How many events it makes. */
  readonly events: number;
}

export function signUp({ url }: Umpire, count: number): Promise<Player[]> {
  return HttpConnection.with(url, async (line) => {
    const players = [];
    while (players.length < count) {
      const { id, token } = await line.json('POST', '/v1/players', { name: `Player ${players.length}` });
      players.push({ id, headers: { authorization: `Bearer ${token}` } });
    }
    return players;
  });
}

interface Plot {
  /** A built-in scenario's id, or a document. */
  readonly scenario: string | object;
  /** One for each seat, or more. */
  readonly players: readonly Player[];
  readonly bot?: 'random' | 'greedy';
  /** The default is the whole game. */
  readonly length?: number;
  /** Types of command that make the bot choose again. */
  readonly without?: readonly string[];
}

/**
 * Makes a seeded game, and works out its moves ahead of time from the seed in the database. So the server deals and
 * judges every move as usual, while the load generator spends no time choosing moves.
 */
export async function scriptGame({ pool }: Umpire, line: HttpConnection, plot: Plot): Promise<Move[]> {
  const { scenario, players, bot = 'random', length = Infinity, without = [] } = plot;
  const { id: gameId, seats } = await line.json('POST', '/v1/games', { scenario }, players[0].headers);
  const seated = new Map<string, Player>(seats.map(({ side }, index) => [side, players[index]]));
  for (const [side, { headers }] of seated)
    await line.json('POST', `/v1/games/${gameId}/seats/${side}`, {}, headers);

  const { rows } = await pool.query(
    `SELECT seq, type, at, data, secret, seed FROM event, seed
     WHERE event.stream_id = $1::text::uuid AND seed.stream_id = $1 ORDER BY seq`,
    [gameId],
  );
  const [chance, random] = [fairDeal(rows[0].seed), quickRandom(gameId)];
  const moves: Move[] = [];
  let game = fold(gameId, rows, findRuleset);
  for (let seq = rows.length; game.status === 'active' && moves.length < length;) {
    const [side] = game.toAct;
    const command = game.ruleset.bots[bot].choose(sightOf(game, side), random);
    if (without.includes(command.type)) continue;
    const decision = decide(game, { side, command }, chance, game.askedAt);
    if (decision.refusal) throw new Error(decision.refusal.detail);
    const events = decision.facts.length;
    moves.push({ gameId, player: seated.get(side), side, command, expectedSeq: seq, events });
    game = decision.game;
    seq += events;
  }
  return moves;
}

export function headersOf({ player }: Move): object {
  return { ...player.headers, 'idempotency-key': randomUUID() };
}

export function overRest(move: Move, prefix = '/v1'): Buffer {
  const { gameId, side, command, expectedSeq } = move;
  return request(
    'POST',
    `${prefix}/games/${gameId}/commands`,
    { side, command, expectedSeq },
    headersOf(move),
  );
}

export async function playAll(line: HttpConnection, moves: readonly Move[]): Promise<void> {
  for (const move of moves) await line.send(overRest(move));
}
