import { withoutAccents } from './month-names.ts';

/** What a column can hold. */
export const FIELDS = [
  'home',
  'away',
  'winner',
  'loser',
  'result',
  'homeScore',
  'awayScore',
  'outcome',
  'round',
  'roundName',
  'date',
  'id',
  'points',
  'reason',
] as const;

export type Field = (typeof FIELDS)[number];

/** A heading without its case, accents, spaces and punctuation. */
export function squeezed(heading: string): string {
  return withoutAccents(heading).replace(/[\s\p{Cf}_.:*#()/-]/gu, '');
}

type Synonyms = Partial<Record<Field, string>>;

/** The manual's own headings. They win over any synonym. */
const MAIN: Synonyms = {
  home: 'home|white|team1|player1',
  away: 'away|black|team2|player2',
  winner: 'winner',
  loser: 'loser',
  result: 'result|ft|score',
  homeScore: 'homescore',
  awayScore: 'awayscore',
  outcome: 'outcome',
  round: 'round',
  roundName: 'roundname',
  date: 'date',
  id: 'id',
  points: 'pointsadjustment',
  reason: 'adjustmentreason',
};

const WHO = '(?:team|player|side|club|name|opponent|entrant|competitor|participant|spieler|joueur|equipe)';
const FIRST = `(?:home|host|hosts|heim|local|white|weiss|weiß|blancs|p1|${WHO}(?:1|a|one))`;
const SECOND = `(?:away|visitors?|visiting|guests?|road|gast|visitante|black|schwarz|noirs|p2|${WHO}(?:2|b|two))`;

/** A side's figure, with the side before or after it: `home_goals`, `score_a` or `hgoal`. */
function figures(words: string): Synonyms {
  const of = (side: string): string => `(?:${side})${WHO}?(?:ft)?(?:${words})|(?:${words})(?:${side})`;
  return { homeScore: of(`${FIRST}|h|1|a`), awayScore: of(`${SECOND}|v|2|b|a`) };
}

const SYNONYMS: Synonyms = {
  home: `${WHO}?${FIRST}(?:${WHO}|mannschaft)?(?:name)?`,
  away: `${WHO}?${SECOND}(?:${WHO}|mannschaft)?(?:name)?`,
  winner: `(?:winner|winning|w)${WHO}(?:name)?|winnertie|wonby`,
  loser: `(?:loser|losing|l)${WHO}(?:name)?|losertie`,
  result: 'ftr|res|(?:final|fulltime|ft|match|game)(?:score|result)|fulltime|ergebnis|resultat|resultado',
  homeScore: 'fthg|hg',
  awayScore: 'ftag|ag',
  round:
    '(?:round|rnd|rd|matchday|matchweek|gameweek|week|wk)(?:number|num|no|nr)?|runde|spieltag|ronde|jornada',
  date: '(?:match|game|start)date|date(?:time|played|utc)|playedon|datum|fecha',
};

const PATTERNS = [
  MAIN,
  SYNONYMS,
  figures('scores?|goals?|runs|tore'),
  figures('points|pts|vps?|wins|games'),
].map((tier) =>
  FIELDS.flatMap((field) => (tier[field] ? [[field, new RegExp(`^(?:${tier[field]})$`)] as const] : [])),
);

const OF_WINNER = /^(?:w|winner|winning)(?:score|goals|points|pts)$|^(?:score|pts)w$/;
const OF_LOSER = /^(?:l|loser|losing)(?:score|goals|points|pts)$|^(?:score|pts)l$/;

export interface Meaning {
  readonly field: Field;
  /** 0 for one of the manual's own headings. Of two columns for one field, the lower rank is taken. */
  readonly rank: number;
  /** It may as well be the points that a player had before the round. */
  readonly doubtful: boolean;
}

function meaningOf(key: string, all: ReadonlySet<string>): Meaning | undefined {
  for (const [rank, tier] of PATTERNS.entries()) {
    const [first, second] = tier.filter(([, pattern]) => pattern.test(key)).map(([field]) => field);
    if (!first) continue;
    // `ascore` is the first side's beside `bscore`, and the second side's beside `hscore`.
    const field = second && all.has(key.replace(/^a|a$/, 'h')) ? second : first;
    return { field, rank, doubtful: rank === PATTERNS.length - 1 || (rank > 1 && /white|black/.test(key)) };
  }
  return undefined;
}

/** What each heading of a row would usually mean. */
export function meaningsOf(headings: readonly string[], sidesChosen: boolean): (Meaning | undefined)[] {
  const keys = headings.map((heading) => (heading.length > 60 ? '' : squeezed(heading)));
  const all = new Set(keys);
  const meanings = keys.map((key) => (key === '' ? undefined : meaningOf(key, all)));
  if (sidesChosen || meanings.some((meaning) => meaning?.field === 'home')) return meanings;
  return keys.map((key, place) => {
    const field = OF_WINNER.test(key) ? 'homeScore' : OF_LOSER.test(key) ? 'awayScore' : undefined;
    if (field) return { field, rank: 1, doubtful: false };
    // With no home side, a home score says nothing of whether it is the winner's.
    return meanings[place]?.field.endsWith('Score') ? undefined : meanings[place];
  });
}
