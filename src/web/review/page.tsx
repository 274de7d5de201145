import './review.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { waitForReview } from '../../client/index.ts';
import type { Board, Game } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { MissingGame } from '../game/missing.tsx';
import { Loaded, useLoad, useLoadOnce } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { hasCode } from '../parts/problem.ts';
import { useSession } from '../shell/session.tsx';
import { turningPoint } from './commands.ts';
import { Study } from './study.tsx';

function FinishedGame({ game, board }: { game: Game; board: Board }): VNode {
  const { api, player } = useSession();
  const [progress, onProgress] = useState(0);
  const [leaving] = useState(() => new AbortController());
  useEffect(() => () => leaving.abort(), []);
  const load = useLoadOnce(() => waitForReview(api, game.id, { signal: leaving.signal, onProgress }), []);
  const mine = game.seats.filter((seat) => player && seat.player?.id === player.id).map(({ side }) => side);

  if (!load.value && load.error === undefined)
    return (
      <label class="panel stack review-working">
        {progress > 0 ? 'Looking for a better move at each turn…' : 'Waiting for the review to start…'}
        <progress value={progress} />
      </label>
    );
  return (
    <Loaded load={load}>
      {(review) => {
        const opening = turningPoint(review.commands, mine);
        return (
          <>
            <div>
              <p class="review-summary">{review.summary}</p>
              <p class="soft small">The chances come from bots' games, and count a draw as a half.</p>
            </div>
            {opening && <Study game={game} board={board} review={review} opening={opening} />}
          </>
        );
      }}
    </Loaded>
  );
}

export function GameReview(): VNode {
  const { id = '' } = useRoute().params;
  const { api } = useSession();
  const load = useLoad(() => api.game({ id }), [id], [api]);
  if (hasCode(load.error, 'not-found'))
    return (
      <Page title="Review" narrow>
        <MissingGame />
      </Page>
    );
  return (
    <div class="review">
      <Page
        title={load.value ? `Review of ${load.value.scenarioName}` : 'Review'}
        actions={<a href={`/games/${id}`}>Back to the game</a>}
      >
        <Loaded load={load}>
          {(game) => {
            const board = boardOf(game.ruleset);
            if (!board) return <p class="panel">This page has no board for that game.</p>;
            if (game.status !== 'finished')
              return <p class="panel">Only a game that has been played to a result can be reviewed.</p>;
            // A restored backup can give the game another ending.
            return <FinishedGame key={game.hash} game={game} board={board} />;
          }}
        </Loaded>
      </Page>
    </div>
  );
}
