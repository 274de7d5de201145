import type { Competition } from '../../competitions/competition.ts';
import { overtaken } from '../../competitions/rounds/overtaken.ts';
import { findCut } from '../../store/competitions/listings.ts';
import { addNotices } from '../../store/notices/notices.ts';
import { listed } from '../../text/words.ts';
import type { App } from '../app.ts';
import { competitionNotice } from '../notices/from-competitions.ts';
import { unlessNotFound } from '../operations/problem.ts';
import type { Write } from './changes/listing.ts';
import { rosterOf } from './players/roster.ts';
import { tableOf } from './table.ts';

type Reader = Pick<App, 'competitions' | 'database'>;

/** Undefined if there is no such competition, or it is deleted or hidden. */
async function shown(app: Reader, id: string | null | undefined): Promise<Competition | undefined> {
  return id ? unlessNotFound(app.competitions.load(id)) : undefined;
}

async function knockoutOf(app: Reader, { id }: Competition): Promise<Competition | undefined> {
  return shown(app, await findCut(app.database.prisma, id));
}

async function warningOf(app: Reader, source?: Competition, knockout?: Competition): Promise<string[]> {
  if (!source || !knockout) return [];
  const { out, instead } = overtaken(tableOf(source), source.settings, knockout);
  if (out.length === 0) return [];
  const roster = await rosterOf(app, source);
  const names = (ids: readonly string[]): string => listed(ids.map((id) => roster.label(id)));
  const verb = out.length === 1 ? 'qualifies' : 'qualify';
  const others = instead.length > 0 ? `, and ${names(instead)} now would` : '';
  return [
    `The standings have changed since the cut: ${names(out)} no longer ${verb} for the knockout${others}.`,
  ];
}

/** A sentence for each cut, to or from this competition, that the standings no longer bear out. */
export async function cutWarnings(app: Reader, competition: Competition): Promise<string[]> {
  const [source, knockout] = await Promise.all([
    shown(app, competition.cutFrom),
    knockoutOf(app, competition),
  ]);
  return [...(await warningOf(app, source, competition)), ...(await warningOf(app, competition, knockout))];
}

/** Tells the organisers of both competitions when a change costs someone the place that the cut gave them. */
export async function cutNotices(
  app: Reader,
  before: Competition,
  after: Competition,
): Promise<Write | undefined> {
  const knockout = before === after ? undefined : await knockoutOf(app, after);
  if (!knockout) return undefined;
  const known = overtaken(tableOf(before), before.settings, knockout).out;
  if (overtaken(tableOf(after), after.settings, knockout).out.every((id) => known.includes(id)))
    return undefined;
  const organisers = [...new Set([...after.organisers, ...knockout.organisers])];
  const notices = organisers.map((player) =>
    competitionNotice(after, { type: 'cut-outdated', player, match: null }),
  );
  return (db) => addNotices(db, notices);
}
