import './bracket.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import { Loaded } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { nameOf } from '../parts/words.ts';
import { useCurrent, useView } from './current.ts';
import { amount } from './wording.ts';

type Tie = Schemas['BracketTie'];
type Round = Schemas['BracketRound'];

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

const PARTS: readonly { part: Round['part']; title: string; note?: string }[] = [
  { part: null, title: 'Bracket' },
  { part: 'upper', title: 'Upper bracket', note: 'Whoever loses here goes to the lower bracket.' },
  { part: 'lower', title: 'Lower bracket', note: 'Whoever loses here is out.' },
  {
    part: 'final',
    title: 'Final',
    note: 'The winners of the two brackets meet. If the unbeaten side loses, they play again.',
  },
];

/** An entrant's score in a match and in each replay, where the sides swap. */
function scoresOf({ matches }: Tie, id: string): string {
  return matches
    .flatMap(({ home, result }) =>
      result?.scores ? amount(result.scores[home.id === id ? 'home' : 'away']) : [],
    )
    .join(', ');
}

function Place({ tie, side }: { tie: Tie; side: 'home' | 'away' }): VNode {
  const entrant = tie[side];
  if (!entrant)
    return <p class="soft">{tie.bye && (side === 'away' || tie.away) ? 'Bye' : 'To be decided'}</p>;
  const won = tie.winner?.id === entrant.id;
  return (
    <p class={won ? 'through' : tie.winner ? 'soft' : undefined}>
      <span>{nameOf(entrant)}</span>
      <span>
        {scoresOf(tie, entrant.id)}{' '}
        {won && (
          <span role="img" aria-label="won">
            ✓
          </span>
        )}
      </span>
    </p>
  );
}

/** The heading of a round, which `toCome` more of the same bracket follow. */
function titleOf({ number, part, ties }: Round, index: number, toCome: number): string {
  const named = ties.flatMap(({ matches }) => matches)[0]?.roundName;
  if (part === null) return named ?? LAST_ROUNDS[toCome] ?? `Round ${number}`;
  const round = named ?? `Round ${number}`;
  return part === 'final' && index > 0 ? `${round}: played again` : round;
}

function Tree({ rounds, label }: { rounds: readonly Round[]; label: string }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const inPlay = rounds.findIndex(({ ties }) => ties.some(({ winner, bye }) => !winner && !bye));
  // A phone has room for two rounds, and the one being played matters most.
  useLayoutEffect(() => {
    const [first, wanted] = [0, inPlay].map((index) => [...(frame.current?.children ?? [])].at(index));
    if (first && wanted)
      frame.current?.scrollTo(wanted.getBoundingClientRect().left - first.getBoundingClientRect().left, 0);
  }, [inPlay]);

  return (
    <div ref={frame} class="bracket sideways" role="region" aria-label={label} tabIndex={0}>
      {rounds.map((round, index) => (
        <section
          key={round.number}
          class={rounds[index + 1]?.ties.length === round.ties.length ? 'level' : undefined}
        >
          <h3>{titleOf(round, index, rounds.length - 1 - index)}</h3>
          <ol class="plain">
            {round.ties.map((tie, place) => (
              <li key={place}>
                <div class="tie">
                  <Place tie={tie} side="home" />
                  <Place tie={tie} side="away" />
                </div>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

function Brackets({ rounds, champion }: Schemas['Bracket']): VNode {
  if (rounds.length === 0)
    return (
      <Panel title="Bracket">
        <p class="soft">It is drawn once there are two entrants.</p>
      </Panel>
    );
  const parts = PARTS.map((each) => ({ ...each, own: rounds.filter(({ part }) => part === each.part) }));
  return (
    <>
      {parts
        .filter(({ own }) => own.length > 0)
        .map(({ title, note, own }, index) => (
          <Panel key={title} title={title}>
            {index === 0 && champion && (
              <p class="notice">
                <b>{nameOf(champion)}</b> is the champion.
              </p>
            )}
            {note && <p class="soft small">{note}</p>}
            <Tree rounds={own} label={`Rounds of the ${title.toLowerCase()}`} />
          </Panel>
        ))}
    </>
  );
}

export function Bracket(): VNode {
  const { api, competitionId } = useCurrent();
  return (
    <Loaded load={useView(() => api.bracket({ competitionId }))}>
      {(bracket) => <Brackets {...bracket} />}
    </Loaded>
  );
}
