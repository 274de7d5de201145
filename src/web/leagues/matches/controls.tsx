import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Client, Schemas } from '../../../client/index.ts';
import { ErrorMessage } from '../../parts/error-message.tsx';
import { nameOf } from '../../parts/words.ts';
import { useChange, useCurrent, useView, type Match } from '../current.ts';
import { Opener } from '../form-dialog.tsx';
import { outcomeOf } from '../wording.ts';
import { isOwn, RemoveMatch, ResultDialog } from './result-dialog.tsx';

interface Shortcut {
  readonly label: string;
  readonly work: () => Promise<unknown>;
}

interface Offer {
  /** Actions that take one tap, with no form. */
  readonly shortcuts: readonly Shortcut[];
  /** The label of the button that opens the whole form, if it is open to this visitor. */
  readonly form?: string;
}

const PLAYED = ['home', 'draw', 'away'] as const;

type GameStatus = Schemas['GameStatus'] | undefined;

/** The status of the game of the visitor's own unplayed match. Other matches' games are not fetched. */
function useOwnGame(match: Match): GameStatus {
  const { api, me } = useCurrent();
  const id = isOwn(match, me) && !match.result ? match.game : null;
  const { value } = useView(async () => (id === null ? null : api.game({ id })), [id]);
  return value?.id === id ? value.status : undefined;
}

/** The ways to settle a match that someone has dropped out of. */
function dropoutShortcuts(api: Client, competitionId: string, match: Match): Shortcut[] {
  const { id, version, home, away, dropouts, substitute } = match;
  if (!away) return [];
  const forfeit = (outcome: Schemas['MatchOutcome']) => () =>
    api.setResult({ competitionId, match: id, expectedVersion: version, outcome, ruling: true });
  if (dropouts.length > 1) return [{ label: 'Both forfeit', work: forfeit('both-forfeit') }];

  const [side, opponent] =
    dropouts[0]?.id === home.id ? (['home', away] as const) : (['away', home] as const);
  const walkover = { label: `Walkover to ${nameOf(opponent)}`, work: forfeit(`${side}-forfeits`) };
  if (!substitute) return [walkover];
  const sides = { home: home.id, away: away.id, [side]: substitute.id };
  const work = (): Promise<Match> => api.addMatch({ competitionId, ...sides, replaces: id });
  return [walkover, { label: `Bring in ${nameOf(substitute)}`, work }];
}

function useOffer(match: Match, replayable: boolean): Offer {
  const { api, competitionId, organising, me } = useCurrent();
  const { id, version, status, report, game, away } = match;
  const seen = { competitionId, match: id, expectedVersion: version };
  const confirm = { label: 'Confirm', work: () => api.confirmResult(seen) };

  if (!away) return { shortcuts: [] };
  const mine = isOwn(match, me);
  if (organising && match.dropouts.length > 0)
    return { shortcuts: dropoutShortcuts(api, competitionId, match), form: 'Rule' };
  // An organiser is a player in their own match, until it needs a ruling.
  if (organising && (!mine || status === 'finished' || status === 'disputed')) {
    const replay = { label: 'Replay the match', work: () => api.replayMatch({ competitionId, match: id }) };
    const uphold = { label: 'Uphold the report', work: () => api.confirmResult({ ...seen, ruling: true }) };
    const upholdClaim = (match.claim ? [match.claim] : []).map(({ outcome, scores }) => ({
      label: 'Uphold the dispute',
      work: () => api.setResult({ ...seen, outcome, scores, ruling: true }),
    }));
    if (status === 'finished') return { shortcuts: replayable ? [replay] : [], form: 'Correct' };
    if (status === 'disputed') return { shortcuts: [uphold, ...upholdClaim], form: 'Rule' };
    if (report) return { shortcuts: [confirm], form: 'Rule' };
    // A ruling cancels the match's game, so it is not offered as a one-tap shortcut.
    if (game) return { shortcuts: [], form: 'Rule' };
    const shortcuts = PLAYED.map((outcome) => ({
      label: outcomeOf(match, outcome),
      work: () => api.setResult({ ...seen, outcome }),
    }));
    return { shortcuts, form: 'Score…' };
  }

  if (!mine || status === 'finished' || status === 'disputed') return { shortcuts: [] };
  if (!report) return { shortcuts: [], form: 'Report the result' };
  if (report.by.id === me?.id) return { shortcuts: [], form: 'Change your report' };
  return {
    shortcuts: [confirm, { label: 'Dispute', work: () => api.disputeResult(seen) }],
    form: 'Give your result',
  };
}

function GameLink({ match: { game, home, away, result } }: { match: Match }): VNode | null {
  const { me } = useCurrent();
  if (!game) return null;
  const toPlay = !result && me && [home.id, away?.id].includes(me.id);
  return (
    <a class={toPlay ? 'button primary' : 'button compact'} href={`/games/${game}`}>
      {toPlay ? 'Open your game' : result ? 'See the game' : 'Watch'}
    </a>
  );
}

/** What this visitor can do about a match. */
export function Controls({ match, replayable }: { match: Match; replayable: boolean }): VNode {
  const { api, competitionId, organising, me } = useCurrent();
  const { shortcuts, form } = useOffer(match, replayable);
  const game = useOwnGame(match);
  const gameless = match.game === null || game === 'cancelled';
  const mayStart = gameless && match.canHaveGame && !match.report && (organising || isOwn(match, me));
  const mayWithdraw = !organising && match.withdrawableBy === me?.player?.id && (gameless || game === 'open');
  const { busy, error, run } = useChange();
  const controls = useRef<HTMLDivElement>(null);

  // A shortcut's button is removed once it is used, which would lose the keyboard focus.
  async function take({ work }: Shortcut): Promise<void> {
    await work();
    if (controls.current?.contains(document.activeElement))
      controls.current.querySelector<HTMLElement>('[aria-haspopup]')?.focus({ preventScroll: true });
  }

  return (
    <>
      <div ref={controls} class="match-controls no-print" aria-busy={busy}>
        {!gameless && <GameLink match={match} />}
        {mayStart && (
          <button
            class="compact"
            onClick={() => run(() => api.newMatchGame({ competitionId, match: match.id }))}
          >
            Start a new game
          </button>
        )}
        {shortcuts.map((shortcut) => (
          <button key={shortcut.label} class="shortcut" onClick={() => run(() => take(shortcut))}>
            <span>{shortcut.label}</span>
          </button>
        ))}
        {form && (
          <Opener key="form" label={form} look="compact">
            {(close) => <ResultDialog match={match} onClose={close} />}
          </Opener>
        )}
        {organising && !match.away && !match.winnerLocked && <RemoveMatch match={match} />}
        {mayWithdraw && <RemoveMatch match={match} label="Withdraw the match" />}
      </div>
      <ErrorMessage error={error} />
    </>
  );
}
