import { withoutAccents } from '../cells/month-names.ts';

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
  'group',
  'date',
  'id',
  'points',
  'reason',
] as const;

export type Field = (typeof FIELDS)[number];

const LONGEST_HEADING = 60;

/** A heading without its case, accents, spaces and punctuation. */
export function squeezed(heading: string): string {
  return withoutAccents(heading).replace(/[\s\p{Cf}_.:*#()/?'’-]/gu, '');
}

/** What headings are compared by. Some programs write a repeated `Score` as `Score.1`. */
export function keysOf(headings: readonly string[]): string[] {
  const all = new Set(headings);
  return headings.map((heading) => {
    const repeated = heading.replace(/\.1$/, '');
    return heading.length > LONGEST_HEADING ? '…' : squeezed(all.has(repeated) ? repeated : heading);
  });
}

export const WHO = '(?:team|player|side|club|name|entrant|competitor|participant|spieler|joueur|equipe)';
export const FIRST = `(?:home|host|hosts|heim|local|white|weiss|weiß|blancs|p1|(?:${WHO}|opponent)(?:1|a|one))`;
export const SECOND = `(?:away|visitors?|visiting|guests?|road|gast|visitante|black|schwarz|noirs|p2|(?:${WHO}|opponent)(?:2|b|two))`;

/** Of two columns for one field, the one whose heading is in the earlier list is taken. */
const TIERS: Partial<Record<Field, string>>[] = [
  {
    home: 'home|white|team1|player1',
    away: 'away|black|team2|player2',
    winner: 'winner',
    loser: 'loser',
    result: 'result|ft|score',
    outcome: 'outcome',
    round: 'round',
    roundName: 'roundname',
    group: 'group|pool',
    date: 'date',
    id: 'id',
    points: 'pointsadjustment',
    reason: 'adjustmentreason',
  },
  {
    home: `${WHO}?${FIRST}(?:${WHO}|mannschaft|neutral)?(?:name)?`,
    away: `${WHO}?${SECOND}(?:${WHO}|mannschaft|neutral)?(?:name)?`,
    winner: `(?:winner|winning|w|match|game)(?:${WHO}|winner)(?:name)?|winnertie|wonby|victor|sieger`,
    loser: `(?:loser|losing|l)${WHO}(?:name)?|losertie`,
    result:
      'ftr|res|results|scores|scoreline|wl|wld|wdl|winloss|(?:final|fulltime|ft|match|game)(?:score|result)|score(?:ft|fulltime)|fulltime|ergebnis|resultat|resultado',
    round:
      '(?:round|rnd|rd|matchday|matchweek|gameweek|week|wk)(?:number|num|no|nr)?|runde|spieltag|ronde|jornada',
    date: '(?:match|game|start|schedule)date|gameday|date(?:time|played|utc)|playedon|datum|fecha',
  },
  {
    home: `${FIRST}${WHO}?id`,
    away: `${SECOND}${WHO}?id`,
    winner: `w(?:inner)?${WHO}?id`,
    loser: `l(?:oser)?${WHO}?id`,
  },
  { home: `${WHO}(?:name)?`, away: `(?:opponent|opp|gegner)${WHO}?` },
];

const PATTERNS = TIERS.map((tier) =>
  FIELDS.flatMap((field) => (tier[field] ? [[field, new RegExp(`^(?:${tier[field]})$`)] as const] : [])),
);

/** The rank of a heading such as `Player`, which is a side only beside `Opponent` or beside its twin. */
export const NEUTRAL_RANK = TIERS.length - 1;

export interface Meaning {
  readonly field: Field;
  /** 0 for one of the manual's own headings. */
  readonly rank: number;
}

function meaningOf(key: string): Meaning | undefined {
  for (const [rank, tier] of PATTERNS.entries()) {
    const field = tier.find(([, pattern]) => pattern.test(key))?.[0];
    if (field) return { field, rank };
  }
  return undefined;
}

/** What each heading of a row would usually mean. Scores come in pairs, which `score-pairs.ts` finds. */
export function meaningsOf(keys: readonly string[]): (Meaning | undefined)[] {
  const meanings = keys.map((key) => (key === '' ? undefined : meaningOf(key)));
  const hasOpponent = meanings.some((meaning) => meaning?.field === 'away' && meaning.rank === NEUTRAL_RANK);
  return meanings.map((meaning, place) => {
    if (meaning?.rank !== NEUTRAL_RANK || hasOpponent) return meaning;
    const key = keys[place] ?? '';
    if (keys.filter((other) => other === key).length !== 2) return undefined;
    return { field: keys.indexOf(key) === place ? 'home' : 'away', rank: NEUTRAL_RANK };
  });
}
