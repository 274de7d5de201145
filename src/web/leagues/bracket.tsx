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

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

/** An entrant's score in a match and in each replay, where the sides swap. */
function scoresOf({ matches }: Tie, id: string): string {
  return matches
    .flatMap(({ home, result }) =>
      result?.scores ? amount(result.scores[home.id === id ? 'home' : 'away']) : [],
    )
    .join(', ');
}

function Place({ tie, side, first }: { tie: Tie; side: 'home' | 'away'; first: boolean }): VNode {
  const entrant = tie[side];
  if (!entrant) return <p class="soft">{first || tie.matches.length > 0 ? 'Bye' : 'To be decided'}</p>;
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

function Tree({ rounds }: Schemas['Bracket']): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const inPlay = rounds.findIndex(({ ties }) => ties.some(({ winner }) => !winner));
  // A phone has room for two rounds, and the one being played matters most.
  useLayoutEffect(() => {
    const [first, wanted] = [0, inPlay].map((index) => [...(frame.current?.children ?? [])].at(index));
    if (first && wanted)
      frame.current?.scrollTo(wanted.getBoundingClientRect().left - first.getBoundingClientRect().left, 0);
  }, [inPlay]);

  if (rounds.length === 0) return <p class="soft">It is drawn once there are two entrants.</p>;
  const champion = rounds.at(-1)?.ties[0]?.winner;
  return (
    <>
      {champion && (
        <p class="notice">
          <b>{nameOf(champion)}</b> is the champion.
        </p>
      )}
      <div ref={frame} class="bracket sideways" role="region" aria-label="Rounds of the bracket" tabIndex={0}>
        {rounds.map(({ number, ties }, index) => (
          <section key={number}>
            <h3>
              {ties.flatMap(({ matches }) => matches)[0]?.roundName ??
                LAST_ROUNDS[rounds.length - 1 - index] ??
                `Round ${number}`}
            </h3>
            <ol class="plain">
              {ties.map((tie) => (
                <li key={tie.table}>
                  <div class="tie">
                    <Place tie={tie} side="home" first={index === 0} />
                    <Place tie={tie} side="away" first={index === 0} />
                  </div>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </>
  );
}

export function Bracket(): VNode {
  const { api, competitionId } = useCurrent();
  return (
    <Panel title="Bracket">
      <Loaded load={useView(() => api.bracket({ competitionId }))}>
        {(bracket) => <Tree {...bracket} />}
      </Loaded>
    </Panel>
  );
}
