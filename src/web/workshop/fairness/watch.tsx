import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { boardSvg, passages, startOf, type LoggedEvent } from '../../../rulesets/workshop.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Loaded, useLoadOnce } from '../../parts/load.tsx';
import { GameWorker } from './game-worker.ts';
import type { Series } from './use-trial.ts';

/** A move stays on show for long enough to read it, in milliseconds. */
const PAUSE = { least: 500, perLetter: 15, most: 5000 };

function Playback({ series, events }: { series: Series; events: readonly LoggedEvent[] }): VNode {
  const moves = useMemo(
    () => [...passages(startOf(series.ruleset, series.simulation.scenario), events)],
    [events],
  );
  const [place, setPlace] = useState(0);
  const [playing, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const last = moves.length - 1;
  const move = moves[place];
  const moving = playing && place < last;

  useEffect(() => {
    if (!moving) return undefined;
    const pause = Math.min(PAUSE.least + PAUSE.perLetter * (move?.text.length ?? 0), PAUSE.most);
    const timer = setTimeout(() => setPlace(place + 1), pause);
    return () => clearTimeout(timer);
  }, [moving, place]);

  function seek(to: number): void {
    setPlaying(false);
    setPlace(Math.min(Math.max(to, 0), last));
  }

  function toggle(): void {
    if (place === last) setPlace(0);
    setPlaying(!moving);
  }

  const picture = move ? boardSvg(move.game, events.slice(0, move.game.head.seq)) : '';
  return (
    <div class="stack tight fairness-watch" data-press="repeatable">
      <img
        alt={`The table after move ${place + 1}`}
        src={`data:image/svg+xml,${encodeURIComponent(picture)}`}
      />
      <div class="row">
        <button class="compact" onClick={() => seek(place - 1)}>
          Back
        </button>
        <button class="compact" onClick={toggle}>
          {moving ? 'Pause' : 'Play'}
        </button>
        <button class="compact" onClick={() => seek(place + 1)}>
          Next
        </button>
        <input
          type="range"
          class="grow"
          aria-label="Move"
          min={1}
          max={moves.length}
          value={place + 1}
          onInput={(event) => seek(event.currentTarget.valueAsNumber - 1)}
        />
      </div>
      <p class="small" tabIndex={0} aria-live={moving ? 'off' : 'polite'}>
        {move?.text}
      </p>
    </div>
  );
}

/** A game's events are not kept, so it is played again from its seed. */
export function Watch({
  series,
  index,
  onClose,
}: {
  series: Series;
  index: number;
  onClose: () => void;
}): VNode {
  const [worker] = useState(() => new GameWorker());
  useEffect(() => () => worker.stop(), [worker]);
  const load = useLoadOnce(() => worker.play('log', series.simulation, index), [series, index]);
  return (
    <Dialog title={`Game ${index + 1}`} onClose={onClose}>
      <Loaded load={load}>{({ events }) => <Playback series={series} events={events} />}</Loaded>
      <button onClick={onClose}>Back to the results</button>
    </Dialog>
  );
}
