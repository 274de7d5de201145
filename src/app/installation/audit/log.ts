import { flawInClaim, playedGame, type Claim } from '../../../competitions/record/games.ts';
import { replayCompetition } from '../../../competitions/record/replay.ts';
import { hasEnded } from '../../../engine/game/game.ts';
import type { ChainFlaw } from '../../../engine/record/chain.ts';
import { RECORD_FORMAT } from '../../../engine/record/record.ts';
import { auditRecord } from '../../../rulesets/audit.ts';
import type { Queries } from '../../../store/database.ts';
import { readEvents } from '../../../store/log/events.ts';
import type { Stream } from '../../../store/installation/streams.ts';
import { gameStream } from '../../games/stream.ts';
import { flawIn, isCompetition } from '../soundness.ts';

/** The first event that breaks its chain or its rules. With the seed, a running game's deal is checked too. */
export async function flawInLog(
  db: Queries,
  stream: Stream,
  seed: string | null,
): Promise<ChainFlaw | undefined> {
  return isCompetition(stream) ? (flawIn(stream) ?? flawInCompetition(db, stream)) : flawInGame(stream, seed);
}

function flawInGame(stream: Stream, seed: string | null): ChainFlaw | undefined {
  const { id: gameId, events } = stream;
  const { report, replayed } = auditRecord({ format: RECORD_FORMAT, gameId, events }, { seed });
  if (report.flaw) return { seq: report.flaw.seq ?? 1, why: report.flaw.why };
  if (replayed?.stop === 'last-event') return undefined;
  // A record may hide a secret or stop at any event, but the database holds every secret, and commands whole.
  return (
    flawIn(stream) ?? {
      seq: events.length + 1,
      why: 'it is missing, though the command before it is not over',
    }
  );
}

async function flawInCompetition(db: Queries, { id, events }: Stream): Promise<ChainFlaw | undefined> {
  const replayed = replayCompetition(id, events);
  if (replayed.flaw) return replayed.flaw;
  for (const claim of replayed.claims.values()) {
    const flaw = await flawInResult(db, id, claim);
    if (flaw) return flaw;
  }
  return undefined;
}

/** A game has ended before its result is taken, and never changes after, so it can be read at any later time. */
async function flawInResult(db: Queries, competition: string, claim: Claim): Promise<ChainFlaw | undefined> {
  const { seq, game: id } = claim;
  const events = await readEvents(db, { id, firstEvent: gameStream.firstEvent, after: 0 });
  if (events.length === 0) return { seq, why: `it takes a result from game ${id}, which is missing` };
  // A broken game is named in its own turn.
  if (flawIn({ id, events })) return undefined;
  const game = gameStream.fold(id, events);
  if (!hasEnded(game)) return { seq, why: `it takes a result from game ${id}, which has not ended` };
  return flawInClaim(competition, claim, playedGame(game));
}
