import type { Outage } from '../../store/games/outages.ts';
import type { App } from '../app.ts';

/** A game's clock, and its deadline by its events alone. */
interface Timed {
  readonly clock: { readonly secondsPerMove: number } | null;
  readonly deadline: string | null;
}

function startOf({ clock, deadline }: Timed): number {
  return clock && deadline !== null ? Date.parse(deadline) - clock.secondsPerMove * 1000 : Infinity;
}

/** The deadline of a clock that stands still through each outage. `outages` are in order of their start. */
export function extendedDeadline(game: Timed, outages: readonly Outage[]): string | null {
  if (game.deadline === null) return null;
  let deadline = Date.parse(game.deadline);
  let countedTo = startOf(game);
  for (const { startedAt, endedAt } of outages) {
    if (startedAt.getTime() > deadline) break;
    deadline += Math.max(0, endedAt.getTime() - Math.max(startedAt.getTime(), countedTo));
    countedTo = Math.max(countedTo, endedAt.getTime());
  }
  return new Date(deadline).toISOString();
}

/** The outages that bear on these games' clocks. Games with no clock running need no query. */
export async function outagesFor(app: Pick<App, 'heartbeat'>, games: readonly Timed[]): Promise<Outage[]> {
  const earliest = Math.min(...games.map(startOf));
  return earliest === Infinity ? [] : app.heartbeat.outagesSince(new Date(earliest));
}
