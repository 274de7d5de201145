import type { VNode } from 'preact';
import { parFor, type Played } from '../../../rulesets/workshop.ts';
import { percent } from '../../parts/words.ts';

const LEVELS = [
  { name: 'Gentle', share: 0.8 },
  { name: 'Even', share: 0.5 },
  { name: 'Hard', share: 0.2 },
];

interface Props {
  readonly played: readonly Played[];
  readonly par: number;
  readonly onChoose: (par: number) => void;
}

export function Pars({ played, par: current, onChoose }: Props): VNode {
  const levels = LEVELS.flatMap(({ name, share }) => {
    const found = parFor(played, share);
    return found ? { name, ...found } : [];
  });
  return (
    <section class="stack tight">
      <h3>Suggested par</h3>
      <p class="small">
        Par is now {current}.{' '}
        {levels.length < LEVELS.length && 'The squad is often wiped out, which no par can make up for. '}
        {levels.length > 0 && 'Choose one to put it in the draft.'}
      </p>
      <div class="fairness-pars">
        {levels.map(({ name, par, wins }) => (
          <button key={name} class="choice" aria-pressed={par === current} onClick={() => onChoose(par)}>
            {name}: {par}
            <small>The bot wins {percent(wins)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
