import type { VNode } from 'preact';
import { UmpireError } from '../../../client/index.ts';
import { counted } from '../../parts/words.ts';
import { useChange, useCurrent, type Competition, type Round } from '../current.ts';
import { undecided } from '../matches/list.tsx';
import { Cut } from './cut.tsx';
import { linesOf } from './places.ts';
import { Step } from './step.tsx';

interface Props {
  readonly published: readonly Round[];
  readonly draft: Round | undefined;
}

interface Advice {
  readonly title: string;
  readonly text: string;
  /** `early` is pairing while results are still to come. */
  readonly move?: 'pair' | 'early' | 'pair-again' | 'publish' | 'finish' | undefined;
  readonly printable?: boolean;
}

/** A round robin's rounds may have been published in any order. */
function nextNumber({ format }: Competition, { published, draft }: Props): number {
  const gap = format === 'round-robin' ? published.findIndex(({ number }, index) => number > index + 1) : -1;
  return draft?.number ?? (gap < 0 ? (published.at(-1)?.number ?? 0) + 1 : gap + 1);
}

function aboutDraft({ number, stale }: Round): Advice {
  if (stale) {
    const text = 'Results or entrants have changed since this draft was made.';
    return { title: `The draft of round ${number} is out of date`, text, move: 'pair-again' };
  }
  const text = 'A draft counts for nothing. Once it is published, the pairings stand.';
  return { title: `Check round ${number}, and publish it`, text, move: 'publish' };
}

function adviceOf(competition: Competition, playing: number, rounds: Props): Advice {
  if (rounds.draft) return aboutDraft(rounds.draft);
  if (rounds.published.length === 0) {
    const text = "Add guests below, or pass on this page's address so that players can follow it.";
    if (playing < 2) return { title: 'Add the entrants', text };
    return { title: 'Pair when everyone is in', text: `${playing} are playing. ${text}`, move: 'pair' };
  }

  const matches = rounds.published.flatMap((round) => round.matches);
  const awaited = matches.filter(({ status }) => status !== 'finished');
  const disputes = awaited.filter(({ status }) => status === 'disputed').length;
  const more = nextNumber(competition, rounds) <= (competition.plannedRounds ?? Infinity);
  const tooFew = playing < 2 && competition.format !== 'knockout';
  const move = more && !tooFew && competition.format !== 'knockout' ? 'early' : undefined;
  if (disputes > 0)
    return {
      title: `Settle ${counted(disputes, 'dispute')}`,
      text: 'Uphold what was reported, or rule otherwise. Your word is final.',
      move,
    };
  if (awaited.length > 0) {
    const text = awaited.every(({ game }) => game)
      ? "Each game's result arrives by itself."
      : 'Choose the winner of each match, or give its score.';
    return { title: `${counted(awaited.length, 'result')} to come`, text, move, printable: true };
  }
  if (undecided(competition, matches).length > 0)
    return { title: 'Decide each drawn match', text: 'Have it replayed, or correct it to a win.' };
  const text = 'You can still correct any of them.';
  if (more && tooFew) return { title: 'Add more entrants', text: 'A round needs two who are playing.' };
  if (more) return { title: 'Every result is in', text, move: 'pair' };
  return { title: 'That was the last round', text: `Every result is in. ${text}`, move: 'finish' };
}

export function NextRound(rounds: Props): VNode {
  const { api, competitionId, competition, playing } = useCurrent();
  const { busy, error, run } = useChange();
  const { move, printable, ...advice } = adviceOf(competition, playing.length, rounds);
  const number = nextNumber(competition, rounds);
  const round = { competitionId, number };
  const pair = (): void => run(() => api.pairRound(round));
  const pairByHand = (): void =>
    run(() => api.editDraft({ ...round, matches: linesOf(playing.map(({ id }) => id)) }));

  // One button pairs and then publishes, so that it keeps the focus. A double click must not do both.
  function advance({ detail: clicks }: MouseEvent): void {
    if (clicks > 1) return;
    if (move === 'publish') run(() => api.publishRound(round));
    else pair();
  }

  const labels = {
    pair: `Pair round ${number}`,
    early: `Pair round ${number} early`,
    'pair-again': `Pair round ${number} again`,
    publish: `Publish round ${number}`,
  };
  const canCut = competition.format !== 'knockout' && rounds.published.length > 0;
  return (
    <Step {...advice} error={error}>
      {move === 'finish' && (
        <a class="button primary" href={`/competitions/${competitionId}/standings`}>
          See the final standings
        </a>
      )}
      {move && move !== 'finish' && (
        <button class={move === 'early' ? undefined : 'primary'} aria-busy={busy} onClick={advance}>
          {labels[move]}
        </button>
      )}
      {move === 'publish' && <button onClick={pair}>Pair afresh</button>}
      {rounds.draft && <button onClick={() => run(() => api.withdrawRound(round))}>Discard the draft</button>}
      {error instanceof UmpireError && error.code === 'no-pairing' && (
        <button onClick={pairByHand}>Pair by hand</button>
      )}
      {printable && <button onClick={() => print()}>Print the pairings</button>}
      {canCut && (move === 'pair' || move === 'finish') && <Cut />}
    </Step>
  );
}
