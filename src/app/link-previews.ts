import { readCompetitionName, readDescription } from '../store/competitions/names.ts';
import { capitalised, counted } from '../text/words.ts';
import type { App } from './app.ts';
import { entrantCount } from './competitions/changes/listing.ts';
import { loadSubjects } from './notices/subjects.ts';
import { ending, namesOf } from './notices/wording.ts';

/** What a chat app shows for a link. All of it is plain text, and only of what a stranger may see. */
export interface LinkPreview {
  readonly title: string;
  readonly description: string;
  /** A path of this service. */
  readonly image?: string;
}

export async function gamePreview(app: App, gameId: string): Promise<LinkPreview | undefined> {
  const game = (await loadSubjects(app, [{ gameId }], null)).games.get(gameId);
  if (!game) return undefined;
  const { status, seats, scenarioName, seq } = game;
  const players = namesOf(seats);
  const state =
    status === 'open'
      ? 'It is waiting for a player.'
      : status === 'active'
        ? 'It is being played now.'
        : ending(game);
  return {
    title: players ? `${scenarioName}: ${players}` : scenarioName,
    description: state,
    // Chat apps keep a picture by its address.
    image: `/v1/games/${gameId}/board.png?at=${seq}`,
  };
}

export async function competitionPreview(app: App, id: string): Promise<LinkPreview> {
  const competition = await app.competitions.load(id);
  const { prisma } = app.database;
  const outline = `${capitalised(competition.settings.format.replace('-', ' '))}, with ${counted(entrantCount(competition), 'entrant')}.`;
  return {
    title: await readCompetitionName(prisma, id),
    description: (await readDescription(prisma, id)) ?? outline,
  };
}
