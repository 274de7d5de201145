import type { VNode } from 'preact';
import type { Board, Game } from '../boards/board.ts';
import { useOnPhone } from '../boards/show-table.ts';
import { sitterOf, termsOf } from '../lobby/game-list.tsx';
import { SideMark } from '../parts/side-mark.tsx';

export function Heading({ game, board }: { game: Game; board: Board }): VNode {
  const { progress, scores } = board.standing(game);
  const { parent, competition, tryOf } = game;
  const onPhone = useOnPhone();
  return (
    <div class="game-head">
      <div>
        <h1>{game.scenarioName}</h1>
        <p class="soft small">
          {termsOf(game)}
          {!onPhone && (
            <>
              {' · '}
              <b>{progress}</b>
            </>
          )}
          {game.scenarioId && (
            <>
              {' · '}
              <a href={`/scenarios/${game.scenarioId}`}>its scenario</a>
            </>
          )}
          {competition && (
            <>
              {' · '}
              <a href={`/competitions/${competition}`}>its competition</a>
            </>
          )}
          {tryOf && (
            <>
              {' · a try · '}
              <a href={`/games/${tryOf.gameId}/review?at=${tryOf.commandSeq}`}>back to the review</a>
            </>
          )}
          {parent && !tryOf && (
            <>
              {' · '}
              <a href={`/games/${parent.gameId}?at=${parent.seq}`}>forked from another game</a>
            </>
          )}
        </p>
      </div>
      <ul class="plain seats" aria-label="Sides and scores">
        {game.seats.map((seat, index) => (
          <li key={seat.side} aria-current={game.toAct.includes(seat.side)}>
            <SideMark index={index} />
            <div>
              <b>{board.sideName(game.scenario, seat.side)}</b>
              {seat.player ? (
                <a href={`/players/${seat.player.id}`}>{sitterOf(seat)}</a>
              ) : (
                <span>{sitterOf(seat)}</span>
              )}
            </div>
            <strong>
              {scores.find(({ side }) => side === seat.side)?.points}
              <span class="unseen"> points</span>
            </strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
