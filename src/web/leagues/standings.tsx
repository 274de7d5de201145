import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { Loaded } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { counted, nameOf } from '../parts/words.ts';
import { Bracket } from './bracket.tsx';
import { useCurrent, useView, type Competition } from './current.ts';
import { EntrantName } from './entrants/name.tsx';
import { amount, hasBracket, TIE_BREAK_RULES, TIE_BREAKS } from './wording.ts';

type Standing = Schemas['Standing'];

interface Column {
  readonly short: string;
  readonly label: string;
  readonly look?: 'points' | 'roomy';
  readonly of: (standing: Standing) => string | number;
}

const LADDER: readonly Column[] = [
  {
    short: 'Best score',
    label: 'Best score',
    look: 'points',
    of: ({ points, bestScore }) => (bestScore === null ? '–' : amount(points)),
  },
  { short: 'Attempts', label: 'Attempts used', of: ({ played }) => played },
];

const RECORD: readonly Column[] = [
  { short: 'Pts', label: 'Points', look: 'points', of: ({ points }) => amount(points) },
  { short: 'Played', label: 'Matches played', look: 'roomy', of: ({ played }) => played },
  { short: 'W–D–L', label: 'Won, drawn and lost', of: ({ won, drawn, lost }) => `${won}–${drawn}–${lost}` },
  {
    short: 'Score',
    label: 'Scores for and against',
    look: 'roomy',
    of: (standing) => `${amount(standing.for)} : ${amount(standing.against)}`,
  },
];

function columnsOf({ format, tieBreaks }: Competition): readonly Column[] {
  if (format === 'ladder') return LADDER;
  const breaks = tieBreaks.map((name) => ({
    ...TIE_BREAKS[name],
    of: (standing: Standing) => amount(standing.tieBreaks[name] ?? 0),
  }));
  return [...RECORD, ...breaks];
}

function Table({ standings, label }: { standings: readonly Standing[]; label: string }): VNode {
  const { competition, me } = useCurrent();
  const columns = columnsOf(competition);
  return (
    <div class="sideways" role="region" aria-label={label} tabIndex={0}>
      <table class="standings">
        <thead>
          <tr>
            <th class="number rank">
              <abbr title="Rank">#</abbr>
            </th>
            <th>Entrant</th>
            {columns.map(({ short, label, look = '' }) => (
              <th key={short} class={`number ${look}`}>
                <abbr title={label}>{short}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.entrant.id} class={standing.entrant.id === me?.id ? 'mine' : undefined}>
              <td class="number rank">{standing.rank}</td>
              <th scope="row">
                <EntrantName entrant={standing.entrant} />{' '}
                <small>
                  {[
                    standing.club,
                    standing.byes > 0 && counted(standing.byes, 'bye'),
                    standing.status === 'dropped' && 'dropped',
                    standing.adjustment !== 0 && `adjusted ${amount(standing.adjustment, 'always')}`,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </th>
              {columns.map(({ short, look = '', of }) => (
                <td key={short} class={`number ${look}`}>
                  {of(standing)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Tables({ standings }: { standings: readonly Standing[] }): VNode {
  const groups = [...new Set(standings.flatMap(({ group }) => group ?? []))];
  if (standings.length === 0) return <p class="soft">Nobody has entered yet.</p>;
  if (groups.length === 0) return <Table standings={standings} label="Table of standings" />;
  return (
    <>
      {groups.map((number) => (
        <div key={number} class="group-table">
          <h3>Group {number}</h3>
          <Table
            standings={standings.filter(({ group }) => group === number)}
            label={`Standings of group ${number}`}
          />
        </div>
      ))}
    </>
  );
}

function Ranking(): VNode {
  const { format, headToHead, points, margins, tieBreaks, tieBreakRules } = useCurrent().competition;
  if (format === 'ladder')
    return <p class="soft small">The best score ranks. An abandoned attempt has none.</p>;
  return (
    <div class="stack tight small">
      <h3>How it is ranked</h3>
      <p>
        {format === 'knockout' && 'The round reached comes first, and then points. '}
        {format === 'double-elimination' && 'Whoever lasts longer comes first, and then points count. '}A win
        is worth {amount(points.win)}, a draw {amount(points.draw)}, a loss {amount(points.loss)} and a bye{' '}
        {amount(points.bye)}.{' '}
        {margins.map(
          ({ atLeast, win, loss = points.loss }) =>
            `A win by ${amount(atLeast)} or more is worth ${amount(win)}, and the loser gets ${amount(loss)}. `,
        )}
        Those who are level{' '}
        {tieBreaks.length > 0 ? 'are parted by these, in order, or else share a rank.' : 'share a rank.'}
      </p>
      <ol class="tie-breaks" hidden={tieBreaks.length === 0}>
        {tieBreaks.map((name) => (
          <li key={name}>
            <b>{TIE_BREAKS[name].label}</b> ({TIE_BREAKS[name].short}). {TIE_BREAKS[name].hint}
            {name === 'head-to-head' &&
              format === 'swiss' &&
              headToHead === 'beaten-all' &&
              ' It also counts for one who has beaten all the others.'}
          </li>
        ))}
      </ol>
      {format === 'swiss' && (
        <p>Byes and forfeits count in tie-breaks by {TIE_BREAK_RULES[tieBreakRules]}.</p>
      )}
    </div>
  );
}

function Adjustments({ items }: { items: readonly Schemas['Adjustment'][] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <div class="stack tight small">
      <h3>Penalties and bonuses</h3>
      {items.map(({ seq, entrant, points, reason }) => (
        <p key={seq}>
          <b>
            {nameOf(entrant)} {amount(points, 'always')}
          </b>
          : {reason}
        </p>
      ))}
    </div>
  );
}

export function Standings(): VNode {
  const { api, competitionId, competition } = useCurrent();
  const load = useView(() =>
    Promise.all([api.standings({ competitionId }), api.adjustments({ competitionId })]),
  );
  return (
    <>
      {hasBracket(competition) && <Bracket />}
      <Panel title="Standings">
        <Loaded load={load}>
          {([standings, adjustments]) => (
            <>
              <Tables standings={standings.items} />
              <Ranking />
              <Adjustments items={adjustments.items} />
              <div class="row no-print">
                <button class="compact" onClick={() => print()}>
                  Print this page
                </button>
              </div>
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
