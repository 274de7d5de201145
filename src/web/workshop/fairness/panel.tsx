import './fairness.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { activityOf, whyIncomparable } from '../../../rulesets/workshop.ts';
import { useAction } from '../../parts/action.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { Select } from '../../parts/field.tsx';
import { useLoadOnce } from '../../parts/load.tsx';
import { useSession } from '../../shell/session.tsx';
import type { PanelProps, Scenario } from '../editor.ts';
import { FileButton } from '../file-button.tsx';
import { Picture } from '../picture.tsx';
import { scenarioInFile } from '../reading.ts';
import { CasualtyMap } from './casualty-map.tsx';
import { GameList } from './game-list.tsx';
import { Pars } from './pars.tsx';
import { UsageTable } from './usage-table.tsx';
import { useTrial } from './use-trial.ts';
import { Wins } from './wins.tsx';

const BOTS = [
  { value: 'master', label: 'Master (best, but slow)' },
  { value: 'tactician', label: 'Tactician (good)' },
  { value: 'greedy', label: 'Greedy (quicker)' },
];
const COUNTS = ['20', '100', '400', '1000'].map((value) => ({ value, label: value }));
const NOTHING = 'Nothing';

interface Version {
  readonly label: string;
  readonly document: Scenario;
}

function isSame(one: Scenario, other: Scenario): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function FairnessPanel({ document, faults, change, source }: PanelProps): VNode {
  const { api } = useSession();
  const { trial, done, running, error, seriesOf, start, stop } = useTrial();
  const action = useAction();
  const [bot, setBot] = useState('tactician');
  const [count, setCount] = useState('100');
  /** The versions that have been tested, with the latest first. */
  const [tested, setTested] = useState<readonly Version[]>([]);
  const [file, setFile] = useState<Version>();
  const [chosen, setChosen] = useState<string>();
  const stored = useLoadOnce(
    async () => (source === undefined ? null : api.scenario({ id: source })),
    [source],
  ).value;

  const earlier = tested.filter((version) => !isSame(version.document, document));
  const versions = [
    ...earlier,
    ...(stored ? [{ label: `The published “${stored.scenario.name}”`, document: stored.scenario }] : []),
    ...(file ? [file] : []),
  ];
  const against =
    chosen === NOTHING ? undefined : (versions.find(({ label }) => label === chosen) ?? earlier[0]);

  async function play(): Promise<void> {
    const draft = seriesOf(document, bot);
    if (!draft) return;
    const series = against && seriesOf(against.document, bot);
    const why = series
      ? whyIncomparable(draft.ruleset, draft.simulation.scenario, series.simulation.scenario)
      : against && 'the other one has faults';
    if (why) throw new Error(`The two versions cannot be compared, as ${why}.`);
    if (earlier.length === tested.length) {
      const time = new Date().toLocaleTimeString([], { timeStyle: 'short' });
      setTested([{ label: `Version ${tested.length + 1}, tested at ${time}`, document }, ...tested]);
    }
    start({ draft, other: against && series && { label: against.label, series }, games: Number(count) });
  }

  async function open(picked: File): Promise<void> {
    const version = { label: `The file ${picked.name}`, document: await scenarioInFile(picked) };
    setFile(version);
    setChosen(version.label);
  }

  // The panel stays mounted while the table is drawn on, so the games are not added up again for each drag.
  const report = useMemo(() => {
    if (!trial || done === 0) return undefined;
    const { draft } = trial;
    const played = draft.games.slice(0, done);
    const grid = draft.ruleset.activity?.grid(draft.simulation.scenario);
    const activity = grid && activityOf(played, grid);
    return {
      played,
      map: activity && (
        <CasualtyMap series={draft} grid={grid} casualties={activity.casualties} games={done} />
      ),
      wins: <Wins trial={trial} played={played} />,
      details: (
        <>
          {activity && <UsageTable kind="weapon" series={draft} usages={activity.weapons} games={done} />}
          {activity && <UsageTable kind="action" series={draft} usages={activity.actions} games={done} />}
          <GameList series={draft} played={played} />
        </>
      ),
    };
  }, [trial, done]);

  return (
    <div class="workshop-beside fairness">
      {report?.map ?? <Picture document={document} />}
      <div class="panel stack">
        {!trial && <p>Bots play your table many times, here in your browser, to show who wins and why.</p>}
        <div class="fairness-settings">
          <Select label="Played by" value={bot} choices={BOTS} onChange={setBot} />
          <Select label="Games" value={count} choices={COUNTS} onChange={setCount} />
          <Select
            label="Compare with"
            value={against?.label ?? NOTHING}
            choices={[NOTHING, ...versions.map(({ label }) => label)].map((label) => ({
              value: label,
              label,
            }))}
            onChange={setChosen}
          />
          <FileButton
            label="Or a file…"
            accept=".json,application/json"
            onFile={(picked) => action.run(() => open(picked))}
          />
        </div>
        <div class="row">
          <button
            class="primary"
            disabled={!running && faults.length > 0}
            onClick={running ? stop : () => action.run(play)}
          >
            {running ? 'Stop' : 'Play the games'}
          </button>
          {trial && (
            <>
              {running && <progress class="grow" aria-label="Games played" max={trial.games} value={done} />}
              <span class="soft small">
                {running || done === trial.games ? 'Played' : 'Stopped after'} {done} of {trial.games}
                {trial.other && ' in each version'}
              </span>
            </>
          )}
        </div>
        {faults.length > 0 && <p class="soft">Put the draft's faults right before the bots play it.</p>}
        <ErrorMessage error={action.error ?? error} />
        {trial && report && (
          <>
            {!isSame(trial.draft.document, document) && (
              <p class="fairness-stale">
                The draft has changed since these games. Play them again to see what the change did.
              </p>
            )}
            <div class="stack" aria-live="polite" aria-busy={running}>
              {report.wins}
            </div>
            {document.ruleset === 'grasshoppers' && trial.draft.document.ruleset === document.ruleset && (
              <Pars
                played={report.played}
                par={document.par}
                onChoose={(par) => change({ ...document, par })}
              />
            )}
            {report.details}
          </>
        )}
      </div>
    </div>
  );
}
