import './statistics.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { Panel } from '../parts/page.tsx';
import { signed } from '../parts/signed.ts';
import { capitalised, counted } from '../parts/words.ts';
import { Figures } from './figures.tsx';

type Statistics = Schemas['PlayerStatistics'];
type Tally = Schemas['ResultTally'];

const OUTCOMES = [
  ['Played', 'played'],
  ['Won', 'won'],
  ['Drawn', 'drawn'],
  ['Lost', 'lost'],
] as const;

/** Luck is called unusual from this chance down. */
const UNUSUAL = 0.05;
const LONGEST_ODDS = 1e9;

function Table({
  first,
  headings,
  children,
}: {
  first: string;
  headings: readonly string[];
  children: ComponentChildren;
}): VNode {
  return (
    <table class="statistics">
      <thead>
        <tr>
          <th>{first}</th>
          {headings.map((heading) => (
            <th key={heading} class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function TallyRow({
  tally,
  part,
  children,
}: {
  tally: Tally;
  part?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <tr class={part ? 'part' : undefined}>
      <th scope="row">{children}</th>
      {OUTCOMES.map(([, outcome]) => (
        <td key={outcome} class="number">
          {tally[outcome]}
        </td>
      ))}
    </tr>
  );
}

function opponentName(opponent: Schemas['OpponentKind']): string {
  if (opponent === 'person') return 'People';
  return opponent === 'solo' ? 'Solo games' : `${capitalised(opponent)} bot`;
}

function ScenarioRows({ results }: { results: Schemas['ScenarioResults'] }): VNode {
  const { scenarioId, scenarioName, scenarioVersion, bySide } = results;
  const [only] = bySide.length === 1 ? bySide : [];
  return (
    <>
      <TallyRow tally={results}>
        {scenarioId === null ? scenarioName : <a href={`/scenarios/${scenarioId}`}>{scenarioName}</a>}
        {(scenarioVersion ?? 1) > 1 && <small> version {scenarioVersion}</small>}
        {only && <small> as {capitalised(only.side)}</small>}
      </TallyRow>
      {!only &&
        bySide.map((tally) => (
          <TallyRow key={tally.side} tally={tally} part>
            as {capitalised(tally.side)}
          </TallyRow>
        ))}
    </>
  );
}

function Results({ total, byOpponent, byScenario }: Statistics): VNode {
  if (total.played === 0)
    return (
      <p class="soft">None yet. They come from finished games, except forks and games against oneself.</p>
    );
  const headings = OUTCOMES.map(([heading]) => heading);
  return (
    <>
      <Figures of={OUTCOMES.map(([heading, outcome]) => [heading, total[outcome]])} />
      <Table first="Opponent" headings={headings}>
        {byOpponent.map((tally) => (
          <TallyRow key={tally.opponent} tally={tally}>
            {opponentName(tally.opponent)}
          </TallyRow>
        ))}
      </Table>
      <Table first="Scenario and side" headings={headings}>
        {byScenario.map((results, index) => (
          <ScenarioRows key={index} results={results} />
        ))}
      </Table>
    </>
  );
}

function verdictOn({ probability }: Statistics['luck']): string {
  if (probability > UNUSUAL) return 'That is no more luck than a fair deal often gives.';
  const odds = Math.floor(Math.min(1 / probability, LONGEST_ODDS)).toLocaleString('en');
  return `A fair deal gives so much luck to at most 1 player in ${odds}. Leaving unlucky games unfinished can do it too.`;
}

function Luck({ luck }: Statistics): VNode {
  if (luck.games === 0)
    return <p class="soft">None yet. It comes from finished games that the umpire dealt.</p>;
  const rows = [
    ['This player', luck],
    ['Opponents', luck.opponents],
  ] as const;
  return (
    <>
      <p class="soft small">
        Successes against the odds, in {counted(luck.games, 'game')} that the umpire dealt.
        {luck.pending > 0 && ` Still counting ${luck.pending} more.`}
      </p>
      <Table first="Whose" headings={['Promised', 'Came', 'Luck']}>
        {rows.map(([whose, { expected, actual }]) => (
          <tr key={whose}>
            <th scope="row">{whose}</th>
            <td class="number">{expected.toFixed(1)}</td>
            <td class="number">{actual}</td>
            <td class="number">{signed(actual - expected, 1)}</td>
          </tr>
        ))}
      </Table>
      <p>{verdictOn(luck)}</p>
    </>
  );
}

export function StatisticsPanels({ statistics }: { statistics: Statistics }): VNode {
  return (
    <div class="columns from-top">
      <Panel title="Results">
        <Results {...statistics} />
      </Panel>
      <Panel title="Luck">
        <Luck {...statistics} />
      </Panel>
    </div>
  );
}
