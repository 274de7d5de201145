import { useEffect, useState } from 'preact/hooks';
import {
  checkScenario,
  type CountedGame,
  type Ruleset,
  type Simulation,
} from '../../../rulesets/workshop.ts';
import type { Scenario } from '../editor.ts';
import { GameWorker } from './game-worker.ts';

/** Each worker holds its own copy of the rules, so more would cost a phone too much memory. */
const MOST_WORKERS = 8;
/** Milliseconds between reports while games are being played. */
const REPORT_INTERVAL = 400;

/** One version's games with one bot, by their index. Those still being played are gaps. */
export interface Series {
  readonly document: Scenario;
  readonly ruleset: Ruleset;
  readonly simulation: Simulation;
  readonly games: CountedGame[];
}

/** What the author asked for. */
export interface Trial {
  readonly draft: Series;
  readonly other?: { readonly label: string; readonly series: Series } | undefined;
  readonly games: number;
}

interface TrialState {
  readonly trial: Trial | undefined;
  /** How many of its games every version has played, counting from the first. */
  readonly done: number;
  readonly running: boolean;
  readonly error?: unknown;
}

interface TrialControls extends TrialState {
  /** It gives the same series for the same version, so no game is played twice. Undefined if it has faults. */
  readonly seriesOf: (document: Scenario, bot: string) => Series | undefined;
  readonly start: (trial: Trial) => void;
  readonly stop: () => void;
}

function seriesIn({ draft, other }: Trial): Series[] {
  return [...new Set([draft, other?.series ?? draft])];
}

/** Games beyond a gap do not count, since short games finish first and would skew the report. */
function doneIn(trial: Trial): number {
  const all = seriesIn(trial);
  let done = 0;
  while (done < trial.games && all.every(({ games }) => games[done])) done++;
  return done;
}

function* unplayedIn(trial: Trial): Generator<[Series, number]> {
  for (let index = 0; index < trial.games; index++)
    for (const series of seriesIn(trial)) if (!series.games[index]) yield [series, index];
}

/** Plays trials on web workers. All use one seed, so any two versions are dealt the same cards. */
export function useTrial(): TrialControls {
  const [seed] = useState(() => Math.random().toString(36).slice(2, 10));
  const [known] = useState(() => new Map<string, Series>());
  const [state, setState] = useState<TrialState>({ trial: undefined, done: 0, running: false });
  const { trial, running } = state;

  useEffect(() => {
    if (!trial || !running) return undefined;
    const report = (change: Partial<TrialState>): void =>
      setState((last) => (last.trial === trial ? { ...last, done: doneIn(trial), ...change } : last));
    // One core is left for the page.
    const count = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_WORKERS);
    const workers = Array.from({ length: count }, () => new GameWorker());
    const queue = unplayedIn(trial);
    const working = workers.map(async (worker) => {
      for (const [series, index] of queue)
        series.games[index] = await worker.play('activity', series.simulation, index);
    });
    Promise.all(working).then(
      () => report({ running: false }),
      (error: unknown) => report({ running: false, error }),
    );
    const timer = setInterval(() => report({}), REPORT_INTERVAL);
    return () => {
      clearInterval(timer);
      for (const worker of workers) worker.stop();
    };
  }, [trial, running]);

  function seriesOf(document: Scenario, bot: string): Series | undefined {
    const checked = checkScenario(document, { stored: true });
    if (checked.faults) return undefined;
    const { ruleset, scenario } = checked.value;
    const key = JSON.stringify([document, bot]);
    const simulation = { scenario, bots: [bot], seed };
    const series = known.get(key) ?? { document, ruleset, simulation, games: [] };
    known.set(key, series);
    return series;
  }

  return {
    ...state,
    seriesOf,
    start: (asked) => setState({ trial: asked, done: doneIn(asked), running: true }),
    stop: () => setState((last) => ({ ...last, running: false })),
  };
}
