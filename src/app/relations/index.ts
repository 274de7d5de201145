import { competitionRelations } from './competitions.ts';
import { gameRelations } from './games.ts';
import { playerRelations } from './players.ts';
import type { Relation } from './relation.ts';

export const relations: readonly Relation[] = [...gameRelations, ...competitionRelations, ...playerRelations];
