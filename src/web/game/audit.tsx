import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Receipt } from '../../client/index.ts';
import type { Finding, Report, Verdict } from '../../rulesets/verify.ts';
import type { Board, Game } from '../boards/board.ts';
import { useAction } from '../parts/action.ts';
import { Copyable } from '../parts/copy.tsx';
import { download } from '../parts/download.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Panel } from '../parts/page.tsx';
import { useSession } from '../shell/session.tsx';
import { ForkDialog } from './fork.tsx';

const VERDICTS: Record<Verdict, string> = {
  sound: '✓ Sound',
  unfinished: '✓ Sound so far',
  unsound: '✗ Not sound',
  unreadable: '✗ Unreadable',
};

interface Audited {
  readonly report: Report;
  readonly receipt: Receipt | undefined;
  /** The last event that the page had when it asked. The record may have been ahead of it. */
  readonly askedAt: number;
}

/** A verdict stands while the page catches up with the record that was checked, and no further. */
function stillHolds({ report, askedAt }: Audited, { seq }: Game): boolean {
  return askedAt <= seq && seq <= (report.game?.seq ?? askedAt);
}

function Findings({ title, findings }: { title: string; findings: readonly Finding[] }): VNode | null {
  if (findings.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul class="small">
        {findings.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </div>
  );
}

function Outcome({ report, receipt }: Audited): VNode {
  return (
    <div class={report.flaw ? 'verdict flawed stack tight' : 'verdict stack tight'}>
      <strong>{VERDICTS[report.verdict]}</strong>
      <p>{report.summary}</p>
      <p class="small">
        {receipt
          ? `Checked against your last receipt, from event ${receipt.seq}.`
          : 'This browser made no move in this game, so it has no receipt to check.'}
      </p>
      <Findings title="Checked" findings={report.checked} />
      <Findings title="Not checked" findings={report.unchecked} />
    </div>
  );
}

interface Props {
  readonly game: Game;
  readonly board: Board;
  /** The event after which the table is shown. */
  readonly shownAt: number;
  /** Where a fork would start, if one may be made. */
  readonly forkAt: number | undefined;
  /** Shows the game as it stood after an event. */
  readonly onSeek: (seq: number) => void;
}

export function Audit({ game, board, shownAt, forkAt, onSeek }: Props): VNode {
  const { api } = useSession();
  const { busy, error, run } = useAction();
  const [audited, setAudited] = useState<Audited | null>(null);
  const [forking, setForking] = useState(false);
  const gameId = game.id;
  const signed = api.lastReceipt(gameId)?.receipt;

  async function check(): Promise<void> {
    const receipt = api.lastReceipt(gameId);
    // The record goes first, since a browser may never try a failed import again.
    const [record, keys] = await Promise.all([api.record({ gameId }), api.keys()]);
    const { auditRecord } = await import('./verifier.ts').catch((cause: unknown) => {
      throw new Error('The verifier could not be loaded. Check your connection, and reload the page.', {
        cause,
      });
    });
    // With another game's record, the verifier would blame the signed receipt. Here the record is what is wrong.
    const held = { head: receipt?.hash, receipt: record.gameId === gameId ? receipt?.receipt : undefined };
    setAudited({ report: auditRecord(record, { keys, ...held }).report, receipt, askedAt: game.seq });
  }

  async function save(): Promise<void> {
    download(`game-${gameId}.json`, JSON.stringify(await api.record({ gameId })), 'application/json');
  }

  async function savePicture(): Promise<void> {
    download(`game-${gameId}-event-${shownAt}.png`, await api.boardPng({ gameId, at: shownAt }), 'image/png');
  }

  function offerFork(at: number): void {
    onSeek(at);
    setForking(true);
  }

  return (
    <Panel title="The record">
      <p>
        {game.commitment
          ? 'The deal is sealed before the first card, and deploying here stirs in randomness of your own. Your browser can replay every move, and check every card.'
          : 'The cards came from a real table. Your browser can replay every move, and check it against the rules.'}
      </p>
      {game.commitment && (
        <p class="soft small">
          Seal: <code>{game.commitment}</code>
        </p>
      )}
      {signed && <Copyable label="Your last receipt, signed by the service" text={signed} />}
      <div class="row">
        <button disabled={busy} onClick={() => run(check)}>
          Verify in this browser
        </button>
        <button disabled={busy} onClick={() => run(save)}>
          Download the record
        </button>
        <button disabled={busy} onClick={() => run(savePicture)}>
          Save a picture
        </button>
        {forkAt !== undefined && <button onClick={() => offerFork(forkAt)}>Fork from here</button>}
      </div>
      <ErrorMessage error={error} />
      <div role="status">{audited && stillHolds(audited, game) && <Outcome {...audited} />}</div>
      {forking && forkAt !== undefined && (
        <ForkDialog game={game} board={board} at={forkAt} onClose={() => setForking(false)} />
      )}
    </Panel>
  );
}
