import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import type { Board, GameEvent } from '../boards/board.ts';
import { Card, Die } from '../parts/card.tsx';
import { linesOf, textOf, type Line } from './lines.ts';
import { showsChance, undoneAmong, type Passage } from './passages.ts';

interface Props {
  /** Those that have been shown. */
  readonly passages: readonly Passage[];
  readonly remarks: readonly Schemas['Remark'][];
  readonly board: Board;
  /** The event after which the viewer left the game to their plan. */
  readonly leftOffAt?: number | undefined;
}

/** How many lines are listed. Earlier ones are reached with the replay slider. */
const MAX_LINES = 150;

function lookOf({ events }: Line): string | undefined {
  if (events[0]?.type === 'game-finished') return 'ending';
  return events.some(showsChance) ? undefined : 'soft';
}

function Drawn({ event }: { event: GameEvent }): VNode | null {
  if (event.type === 'die-rolled') return <Die sides={event.data.sides} face={event.data.face} />;
  return event.type === 'card-flipped' ? <Card card={event.data.card ?? null} /> : null;
}

/** Groups consecutive cards or dice that have the same purpose. */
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

/** The cards and dice of the last passage that had any, and still stands. */
export function Spread({ passages }: Pick<Props, 'passages'>): VNode {
  const undone = undoneAmong(passages);
  const runs = runsOf(
    passages.findLast((passage) => !undone.has(passage) && passage.events.some(showsChance))?.events ?? [],
  );
  const count = runs.flatMap(({ events }) => events).length;
  return (
    <section
      class="spread"
      style={{ '--count': Math.max(count, 1) }}
      aria-label="The last cards and dice"
      tabIndex={0}
    >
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
        <figure class="undealt">
          <div>
            <Card card={null} />
          </div>
          <figcaption>no card yet</figcaption>
        </figure>
      )}
    </section>
  );
}

export function Commentary({ passages, remarks, board, leftOffAt = Infinity }: Props): VNode {
  const log = useRef<HTMLDivElement>(null);
  const place = useRef({ newest: 0, readingBack: false });

  // Scrolls to the end of the newest passage, where its outcome is, since a phone shows only a few lines.
  useLayoutEffect(() => {
    const { current: box } = log;
    if (!box || place.current.readingBack) return;
    place.current.newest = Math.max(0, (box.firstElementChild?.clientHeight ?? 0) - box.clientHeight);
    box.scrollTop = place.current.newest;
  }, [passages.at(-1)?.last]);

  function onScroll(): void {
    place.current.readingBack = (log.current?.scrollTop ?? 0) > place.current.newest + 1;
  }

  const all = linesOf(passages, board, leftOffAt);
  const firstUnseen = all.find(({ first }) => first > leftOffAt);
  const lines = all.slice(-MAX_LINES);

  return (
    <section class="panel commentary">
      <h2 class="eyebrow">Commentary</h2>
      <div ref={log} onScroll={onScroll} role="log" aria-label="Commentary, newest first" tabIndex={0}>
        {lines
          .map((line, index) => {
            const text = textOf(line, lines[index + 1], remarks, board);
            return (
              <Fragment key={line.first}>
                <p class={lookOf(line)}>{line.undone ? <s>{text}</s> : text}</p>
                {line === firstUnseen && (
                  <p class="left-off">You left your plan here. All above came after.</p>
                )}
              </Fragment>
            );
          })
          .reverse()}
      </div>
    </section>
  );
}
