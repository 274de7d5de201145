import type { VNode } from 'preact';
import { UmpireError, type Schemas } from '../../../client/index.ts';
import { counted } from '../../parts/words.ts';
import { useChange, useCurrent, type Current } from '../current.ts';
import { hasBracket } from '../wording.ts';
import { Cut } from './cut.tsx';
import { linesOf } from './places.ts';
import { Step } from './step.tsx';

type NextStep = Schemas['NextStep'];

interface Advice {
  readonly title: string;
  readonly text: string;
  /** The label of the main button. */
  readonly button?: string | undefined;
}

const HOW_TO_ENTER = "Add guests below, or pass on this page's address so that players can follow it.";
const CORRECTABLE = 'You can still correct any of them.';
const OUT_OF_DATE = 'Results or entrants have changed since this draft was made.';

/** Puts the service's next step into words. */
function adviceOf({ action, round, matchCount, canPair }: NextStep, current: Current): Advice {
  const { competition, playing } = current;
  const started = competition.currentRound !== null;
  const early = canPair ? `Pair round ${round} early` : undefined;
  const stale = `The draft of round ${round} is out of date`;
  const advice: Record<NextStep['action'], Advice> = {
    'add-entrants': started
      ? { title: 'Add more entrants', text: 'A round needs two who are playing.' }
      : {
          title: 'Add the entrants',
          text: `${competition.groups ? 'Each group needs two. ' : ''}${HOW_TO_ENTER}`,
        },
    pair: {
      title: started ? 'Every result is in' : 'Pair when everyone is in',
      text: started ? CORRECTABLE : `${playing.length} are playing. ${HOW_TO_ENTER}`,
      button: `Pair round ${round}`,
    },
    'pair-by-hand': {
      title: `Round ${round} needs a rematch or a second bye`,
      text: 'Pair it by hand, or lower the number of rounds in the settings.',
      button: 'Pair by hand',
    },
    'pair-again': { title: stale, text: OUT_OF_DATE, button: `Pair round ${round} again` },
    'discard-draft': { title: stale, text: OUT_OF_DATE },
    publish: {
      title: `Check round ${round}, and publish it`,
      text: 'A draft counts for nothing. Once it is published, the pairings stand.',
      button: `Publish round ${round}`,
    },
    'settle-disputes': {
      title: `Settle ${counted(matchCount, 'dispute')}`,
      text: 'Uphold what was reported, or rule otherwise. Your word is final.',
      button: early,
    },
    'settle-dropouts': {
      title: `Someone has dropped out of ${counted(matchCount, 'match', 'matches')}`,
      text: 'Give the opponent a walkover, or bring in a substitute if one is free.',
      button: early,
    },
    'enter-results': {
      title: `${counted(matchCount, 'result')} to come`,
      text: `Choose the winner of each match, or give its score.${competition.games === 'none' ? '' : " A game's result arrives by itself."}`,
      button: early,
    },
    'decide-draws': { title: 'Decide each drawn match', text: 'Have it replayed, or correct it to a win.' },
    finish: { title: 'That was the last round', text: `Every result is in. ${CORRECTABLE}` },
  };
  return advice[action];
}

export function NextRound({ step }: { step: NextStep }): VNode {
  const current = useCurrent();
  const { api, competitionId, competition, playing } = current;
  const { busy, error, run } = useChange();
  const { action, matchCount, canPair } = step;
  const { button, ...advice } = adviceOf(step, current);
  const round = { competitionId, number: step.round };
  const pair = (): void => run(() => api.pairRound(round));
  const pairByHand = (): void =>
    run(() => api.editDraft({ ...round, matches: linesOf(playing.map(({ id }) => id)) }));

  // One button pairs and then publishes, so that it keeps the focus. A double click must not do both.
  function advance({ detail: clicks }: MouseEvent): void {
    if (clicks > 1) return;
    if (action === 'publish') run(() => api.publishRound(round));
    else if (action === 'pair-by-hand') pairByHand();
    else pair();
  }

  const drafted = action === 'publish' || action === 'pair-again' || action === 'discard-draft';
  const betweenRounds = action === 'pair' || action === 'pair-by-hand' || action === 'finish';
  const canCut = !hasBracket(competition) && (competition.currentRound !== null || action === 'finish');
  return (
    <Step {...advice} error={error}>
      {action === 'finish' && (
        <a class="button primary" href={`/competitions/${competitionId}/standings`}>
          See the final standings
        </a>
      )}
      {button && (
        <button class={matchCount > 0 ? undefined : 'primary'} aria-busy={busy} onClick={advance}>
          {button}
        </button>
      )}
      {action === 'publish' && canPair && <button onClick={pair}>Pair afresh</button>}
      {drafted && <button onClick={() => run(() => api.withdrawRound(round))}>Discard the draft</button>}
      {error instanceof UmpireError && error.code === 'no-pairing' && (
        <button onClick={pairByHand}>Pair by hand</button>
      )}
      {action === 'enter-results' && <button onClick={() => print()}>Print the pairings</button>}
      {canCut && betweenRounds && <Cut />}
    </Step>
  );
}
