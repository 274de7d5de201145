import type { Competition } from '../../competitions/competition.ts';
import { endsGame } from '../../engine/game/events.ts';
import type { Game } from '../../engine/game/game.ts';
import { commitmentIn } from '../../engine/game/renewal.ts';
import { firstFlaw, NO_EVENTS, type ChainFlaw } from '../../engine/record/chain.ts';
import { sha256 } from '../../engine/record/digest.ts';
import { reasonOf } from '../../store/failures.ts';
import type { Stream } from '../../store/installation/streams.ts';
import { competitionStream } from '../competitions/stream.ts';
import { seedFor } from '../games/seeds.ts';
import { gameStream } from '../games/stream.ts';

export function isCompetition({ events }: Stream): boolean {
  return events[0]?.type === competitionStream.firstEvent;
}

export function foldStream(stream: Stream): Game | Competition {
  return (isCompetition(stream) ? competitionStream : gameStream).fold(stream.id, stream.events);
}

export function isGame(state: Game | Competition): state is Game {
  return 'ruleset' in state;
}

/** The first thing wrong with a stored stream. Unlike a record, it must hold every secret. */
export function flawIn(stream: Stream): ChainFlaw | undefined {
  const { id, events } = stream;
  const bare = events.findIndex(({ sealed, secret }) => sealed !== null && !secret);
  const broken = firstFlaw(id, NO_EVENTS, bare < 0 ? events : events.slice(0, bare + 1));
  if (broken) return broken;
  if (bare >= 0) return { seq: bare + 1, why: 'it is sealed, and its secret is missing' };
  try {
    foldStream(stream);
    return undefined;
  } catch (error) {
    return { seq: 1, why: `this release cannot read its events (${reasonOf(error).replace(/\.$/, '')})` };
  }
}

/** True for a game whose seed is still a secret. */
export function isRunningSeeded({ events }: Stream): boolean {
  return commitmentIn(events) !== null && !events.some(endsGame);
}

/** Of the seeds stored for a stream, the one that deals it now. If none does, it is any other, which `wrongSeed` then names. */
export function seedOf({ events }: Stream, stored: readonly string[] = []): string | null {
  return seedFor(commitmentIn(events), stored) ?? stored[0] ?? null;
}

export function wrongSeed({ events }: Stream, seed: string | null): ChainFlaw | undefined {
  if (commitmentIn(events) === (seed === null ? null : sha256(seed))) return undefined;
  return { seq: 1, why: seed === null ? 'its seed is missing' : 'its seed does not match its commitment' };
}

export function sentenceOn({ id }: Stream, { seq, why }: ChainFlaw): string {
  return `Stream ${id} is broken at seq ${seq}: ${why}.`;
}
