import { entrantKey } from '../../competitions/entrants/names.ts';
import { botSchema } from '../../engine/game/events.ts';
import { listRenames } from '../../store/admin/acts.ts';
import { readFellowEntrants } from '../../store/competitions/names.ts';
import type { Queries } from '../../store/database.ts';
import { fillSkeletons, holdLookalikes, nameColumns, setName } from '../../store/players/names.ts';
import { findPlayer, insertPlayer } from '../../store/players/players.ts';
import { skeletonsOf } from '../../text/confusables.ts';
import { nameKey } from '../../text/names.ts';
import type { App } from '../app.ts';
import { DAY } from '../durations.ts';
import { conflict, forbidden, type Problem } from '../operations/problem.ts';

/** What the API and the web client put where a player's name could stand. */
const RESERVED = ['me', ...botSchema.options.flatMap((bot) => [bot, `${bot} bot`, `the ${bot} bot`])];

/** How long a name that an operator gave must be kept. Otherwise the player could choose a new bad name at once. */
export const DAYS_NAME_IS_FIXED = 30;

function looksLike(one: string, other: string): boolean {
  const skeletons = skeletonsOf(one);
  return nameKey(one) === nameKey(other) || skeletonsOf(other).some((each) => skeletons.includes(each));
}

function nameTaken(detail = 'Another player has that name. Names are unique, ignoring case.'): Problem {
  return conflict('name-taken', detail);
}

async function requireFree(db: Queries, name: string, playerId: string): Promise<void> {
  const reserved = RESERVED.find((word) => looksLike(name, word));
  if (reserved) {
    const meaning = reserved === 'me' ? 'stands for whoever is asking' : 'is the name of a bot';
    throw nameTaken(`That name could be mistaken for "${reserved}", which ${meaning}. Choose another.`);
  }
  const others = (await holdLookalikes(db, name)).filter(({ id }) => id !== playerId);
  if (others.some((other) => other.nameKey === nameKey(name))) throw nameTaken();
  if (others[0])
    throw nameTaken(
      `That name could be mistaken for "${others[0].name}", who is another player. Choose another.`,
    );
}

/** A results file knows entrants only by name, so a player cannot take that of another in one of their competitions. */
async function requireFreeAmongEntrants(db: Queries, name: string, playerId: string): Promise<void> {
  const key = entrantKey(name);
  const holder = (await readFellowEntrants(db, playerId)).find((other) => entrantKey(other.name) === key);
  if (holder)
    throw nameTaken(
      `An entrant in the same competition (${holder.competitionId}) is already called ${holder.name}. Choose another name. If that is a guest and the same person, an organiser can merge the two.`,
    );
}

/** Adds a player, unless the name is taken or imitates another. Call it in a transaction. */
export async function enrol(db: Queries, id: string, name: string, createdAt: Date): Promise<void> {
  await requireFree(db, name, id);
  if (!(await insertPlayer(db, { id, ...nameColumns(name), createdAt }))) throw nameTaken();
}

/** Renames a player, unless the name is taken or imitates another. Call `holdPlayer` first. */
export async function renamePlayer(db: Queries, id: string, name: string): Promise<void> {
  await requireFree(db, name, id);
  await requireFreeAmongEntrants(db, name, id);
  await setName(db, id, name);
}

/** A player's change of their own name, which must not undo an operator's. Call `holdPlayer` first. */
export async function renameSelf(db: Queries, id: string, name: string, now: Date): Promise<void> {
  if ((await findPlayer(db, id))?.name === name) return;
  const renames = await listRenames(db, id);
  const fixedUntil = renames[0] && new Date(renames[0].at.getTime() + DAYS_NAME_IS_FIXED * DAY);
  if (fixedUntil && now < fixedUntil)
    throw forbidden(
      `An operator gave you your name, so only an operator can change it before ${fixedUntil.toUTCString()}.`,
    );
  if (renames.some(({ formerName }) => formerName !== null && looksLike(name, formerName)))
    throw forbidden('An operator took that name from you, or one that looks like it. Choose another.');
  await renamePlayer(db, id, name);
}

/** Protects the names that 0.1.0 stored from imitation too. Call it before taking requests. */
export function prepareNames(app: Pick<App, 'database'>): Promise<void> {
  return fillSkeletons(app.database.prisma);
}
