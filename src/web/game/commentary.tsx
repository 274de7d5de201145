import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import type { GameEvent } from '../boards/board.ts';
import { Card, Die } from '../parts/card.tsx';
import { showsChance, type Passage } from './passages.ts';

interface Props {
  /** Those that have been shown. */
  readonly passages: readonly Passage[];
  readonly remarks: readonly Schemas['Remark'][];
}

/** The slider reaches the rest. */
const MOST_TOLD = 150;

function told({ first, last }: Passage, remarks: Props['remarks']): string {
  return remarks
    .slice(first - 1, last)
    .filter(({ type }) => type !== 'to-act')
    .map(({ text }) => text)
    .join(' ');
}

function Drawn({ event }: { event: GameEvent }): VNode | null {
  if (event.type === 'die-rolled') return <Die sides={event.data.sides} face={event.data.face} />;
  return event.type === 'card-flipped' ? <Card card={event.data.card ?? null} /> : null;
}

/** Runs of cards or dice that came for one purpose. */
function runsOf(events: readonly GameEvent[]): { purpose: string; events: GameEvent[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const event of events.filter(showsChance)) {
    const purpose = 'purpose' in event.data ? event.data.purpose.replaceAll('-', ' ') : '';
    const run = runs.at(-1);
    if (run?.purpose === purpose) run.events.push(event);
    else runs.push({ purpose, events: [event] });
  }
  return runs;
}

/** The cards and dice of the last passage that had any. */
export function Spread({ passages }: Pick<Props, 'passages'>): VNode {
  const runs = runsOf(passages.findLast(({ events }) => events.some(showsChance))?.events ?? []);
  const count = runs.flatMap(({ events }) => events).length;
  return (
    <section class={count > 4 ? 'spread crowded' : 'spread'} aria-label="The last cards and dice">
      {runs.map(({ purpose, events }) => (
        <figure key={events[0]?.seq}>
          <div>
            {events.map((event) => (
              <Drawn key={event.seq} event={event} />
            ))}
          </div>
          <figcaption>{purpose}</figcaption>
        </figure>
      ))}
      {count === 0 && (
        <figure>
          <div>
            <Card card={null} />
          </div>
          <figcaption>no card yet</figcaption>
        </figure>
      )}
    </section>
  );
}

export function Commentary({ passages, remarks }: Props): VNode {
  return (
    <section class="panel commentary">
      <h2 class="eyebrow">Commentary</h2>
      <div role="log" aria-label="Commentary, newest first" tabIndex={0}>
        {passages
          .slice(-MOST_TOLD)
          .reverse()
          .map((passage) => (
            <p key={passage.first} class={passage.events.some(showsChance) ? undefined : 'soft'}>
              {told(passage, remarks)}
            </p>
          ))}
      </div>
    </section>
  );
}
