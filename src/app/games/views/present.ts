import type { z } from 'zod';
import { isEvent, type LoggedEvent } from '../../../engine/game/events.ts';
import type { Game } from '../../../engine/game/game.ts';
import { entropyWantedIn } from '../../../engine/game/renewal.ts';
import { redact } from '../../../engine/game/secrets.ts';
import { readEndings } from '../../../store/games/endings.ts';
import { readTries } from '../../../store/games/tries.ts';
import { readNames } from '../../../store/players/players.ts';
import type { App } from '../../app.ts';
import { extendedDeadline, outagesFor } from '../../clocks/deadlines.ts';
import type { Answer, Call } from '../../operations/operation.ts';
import { tagged } from '../../operations/variants.ts';
import { sourcesOf } from '../../scenarios/source.ts';
import { sidesKnownTo } from '../access.ts';
import { variantOf, type gameSchema } from './shapes.ts';
import { summaryOf, type GameSummary, type NamelessSummary } from './summary.ts';

export type GameView = Answer<z.infer<typeof gameSchema>>;

/** Reads the players' names, the endings, the tries, the scenarios' sources and any time given back for some summaries, and returns a function that adds them to a summary. */
export async function namer(
  app: Pick<App, 'database' | 'heartbeat'>,
  summaries: readonly NamelessSummary[],
): Promise<(summary: NamelessSummary) => GameSummary> {
  const ids = summaries.flatMap(({ seats }) => seats.flatMap(({ playerId }) => playerId ?? []));
  const names = await readNames(app.database.prisma, ids);
  const ended = summaries.filter(({ status }) => status === 'finished' || status === 'cancelled');
  const endings = await readEndings(
    app.database.prisma,
    ended.map(({ id }) => id),
  );
  const tries = await readTries(
    app.database.prisma,
    summaries.flatMap(({ id, visibility }) => (visibility === 'private' ? id : [])),
  );
  const sourceOf = await sourcesOf(
    app,
    summaries.map(({ id }) => id),
  );
  const outages = await outagesFor(app, summaries);
  return (summary) => ({
    ...summary,
    ...sourceOf(summary.id),
    houseRules: summary.houseRules ?? [],
    tryOf: tries.get(summary.id) ?? null,
    deadline: extendedDeadline(summary, outages),
    ...(endings.get(summary.id) ?? { cancelReason: null, rematch: null }),
    seats: summary.seats.map(({ side, status, playerId: id, bot, publicKey = null }) => ({
      side,
      status,
      player: id === null ? null : { id, name: names.get(id) ?? null },
      bot,
      publicKey,
    })),
  });
}

/**
 * `known` is the sides whose secrets the caller may see. When `game` is a past state, work it out from the current
 * one.
 */
export async function presentGame(
  { app, caller }: Call,
  game: Game,
  known?: readonly string[],
): Promise<GameView> {
  const sides = known ?? (await sidesKnownTo(app, game, caller?.playerId ?? null));
  const summary = summaryOf(game);
  const named = await namer(app, [summary]);
  return {
    ...named(summary),
    scenario: game.scenario,
    state: tagged(variantOf(game.ruleset), game.ruleset.view(game, sides)),
    entropyWanted: entropyWantedIn(game),
    undo:
      game.status === 'active' && game.undoable
        ? { commandSeq: game.undoable.seq, requestedBy: game.undoRequestedBy }
        : null,
  };
}

/** Every event that leaves the server passes through here. */
export function presentEvents(
  game: Game,
  events: readonly LoggedEvent[],
  known: readonly string[],
): LoggedEvent[] {
  return events.map((event) => {
    const shown = redact(event, known);
    if (!isEvent(shown, 'declared') || !(shown.data.command instanceof Object)) return shown;
    return {
      ...shown,
      data: { ...shown.data, command: tagged(variantOf(game.ruleset), shown.data.command) },
    };
  });
}
