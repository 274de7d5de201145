import './game.css';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import type { Board } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { showTable } from '../boards/show-table.ts';
import { Confirm } from '../parts/dialog.tsx';
import { Loaded } from '../parts/load.tsx';
import { Page, Panel, useTitle } from '../parts/page.tsx';
import { hasCode } from '../parts/problem.ts';
import { HouseRules } from '../rules/house-rules.tsx';
import { Primer } from '../rules/primer.tsx';
import { useSession } from '../shell/session.tsx';
import { Audit } from './audit.tsx';
import { Commentary, Spread } from './commentary.tsx';
import { Heading } from './heading.tsx';
import { useLastPlan } from './last-plan.ts';
import { hasEnded, useLive, type GameHistory, type Live } from './live.ts';
import { LuckReport } from './luck.tsx';
import { MissingGame } from './missing.tsx';
import { useMoment } from './moment.ts';
import { lastDecision, passagesOf, passagesUpTo } from './passages.ts';
import { PlanNews } from './plan-news.tsx';
import { usePlanner } from './planner.ts';
import { usePlayback } from './playback.ts';
import { headline, Prompt } from './prompt.tsx';
import { Decks, isUnplayedFork } from './real-table/decks.tsx';
import { TakeBack, TakeBackNews } from './real-table/take-back.tsx';
import { ReceiptAlert } from './receipt-alert.tsx';
import { Replay } from './replay.tsx';
import { Scoreline } from './scores.tsx';
import { useTurn } from './turn.tsx';

interface Props {
  readonly history: GameHistory;
  readonly board: Board;
  readonly live: Live;
}

function Briefing({ history: { game }, board, live, side }: Props & { side: string | undefined }): VNode {
  const { api } = useSession();
  async function concede(own: string): Promise<void> {
    live.receive((await api.play({ gameId: game.id, side: own, command: { type: 'concede' } })).events);
  }
  return (
    <Panel title="Briefing">
      {game.scenario.description && <p>{game.scenario.description}</p>}
      <Primer board={board} scenario={game.scenario} />
      <div class="row apart">
        <a
          href={`/rules/${game.ruleset}${game.houseRules.length > 0 ? `?game=${game.id}` : ''}`}
          target="_blank"
        >
          The rules of {board.title}
        </a>
        {side !== undefined && (
          <Confirm
            label="Concede"
            warning={`The game ends now, and ${board.sideName(game.scenario, side)} loses.`}
            onConfirm={() => concede(side)}
          />
        )}
      </div>
    </Panel>
  );
}

function GameTable(props: Props): VNode {
  const { history, board, live } = props;
  const { game, events, remarks } = history;
  const { player } = useSession();
  const passages = useMemo(() => passagesOf(events, remarks), [events, remarks]);
  const playback = usePlayback(passages, game.seq);
  const { cursor, mode } = playback;
  // In playback the pieces wait until the cards that move them have all been turned.
  const { shown, late } = useMoment(
    game,
    mode === 'playing' ? (passages.findLast(({ last }) => last <= cursor)?.last ?? 1) : cursor,
  );
  const toldTo = late ? shown.seq : cursor;
  const told = passagesUpTo(passages, toldTo);

  const mine = game.seats
    .filter((seat) => seat.status === 'taken' && player && seat.player?.id === player.id)
    .map(({ side }) => side);
  const mover = mine.find((side) => game.toAct.includes(side));
  const side = mover ?? mine[0];
  const ownSide = game.status === 'active' ? side : undefined;
  const lastPlan = useLastPlan(history, board, side);
  const planner = usePlanner(game, side, lastPlan, playback);
  const takingBack = { history, mine, onChanged: live.reload };
  const { turn, feedback } = useTurn(history, mover, live.receive, <TakeBackNews {...takingBack} />);

  const watching = mode === 'paused' || (ownSide === undefined && game.status !== 'open');
  const forkable = hasEnded(game) || (mine.length === game.seats.length && game.competition === null);
  const prompt = { game, board, mine, playback };
  useTitle(`${headline(prompt)} · ${game.scenarioName}`);

  // On a phone, the table and the orders fit on the screen together only without the headings.
  const wanted = mover !== undefined || game.status === 'open';
  useEffect(() => {
    if (wanted && scrollY === 0) showTable();
  }, [wanted]);

  const atRealTable = game.chance === 'reported' && ownSide !== undefined && mode === 'latest';
  const makingUp = isUnplayedFork(events);

  return (
    <div class="game">
      <Heading game={shown} board={board} />
      {game.status !== 'open' && <HouseRules of={game.houseRules} />}
      <ReceiptAlert game={game} />
      {!live.connected && (
        <p class="offline" role="status">
          The connection is down. The game will catch up by itself.
        </p>
      )}
      <div class={watching ? 'stage watching' : 'stage'}>
        <board.Table
          game={shown}
          action={told.at(-1)?.events ?? []}
          turn={mode === 'latest' ? turn : null}
          planner={mode === 'paused' ? undefined : planner}
          afterOrders={
            atRealTable && (
              <>
                <TakeBack {...takingBack} />
                {!makingUp && <Decks history={history} />}
              </>
            )
          }
        >
          <Prompt {...prompt} />
          {atRealTable && makingUp && <Decks history={history} startsOpen />}
          {mode !== 'paused' && <PlanNews last={lastPlan} />}
          {feedback}
        </board.Table>
        <div class="sideline">
          <Spread passages={told} />
          <Commentary
            leftOffAt={lastPlan.isNews ? lastPlan.value?.plan.seq : undefined}
            passages={told}
            remarks={remarks}
            board={board}
          />
        </div>
        <Replay passages={passages} latest={game.seq} shown={toldTo} playback={playback} />
        <Scoreline game={shown} board={board} deadline={game.deadline} />
      </div>
      <div class="columns">
        {board.Planner && planner && <board.Planner key={side} {...planner} />}
        {game.status === 'finished' ? (
          <LuckReport game={game} board={board} passages={passages} />
        ) : (
          <Briefing {...props} side={ownSide} />
        )}
        <Audit
          game={game}
          board={board}
          shownAt={toldTo}
          forkAt={forkable ? lastDecision(events, toldTo) : undefined}
          onSeek={playback.seek}
        />
      </div>
    </div>
  );
}

function LiveGame({ id }: { id: string }): VNode {
  const live = useLive(id);
  const board = live.value && boardOf(live.value.game.ruleset);
  if (live.value && board)
    return <GameTable key={live.value.restores} history={live.value} board={board} live={live} />;
  return (
    <Page title="Game" narrow>
      {hasCode(live.error, 'not-found') ? (
        <MissingGame />
      ) : (
        <Loaded load={live}>{() => <p class="panel">This page has no board for that game.</p>}</Loaded>
      )}
    </Page>
  );
}

export function GamePage(): VNode {
  const { id = '' } = useRoute().params;
  return <LiveGame key={id} id={id} />;
}
