import './game-list.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input, Schemas } from '../../client/index.ts';
import { titleOf } from '../boards/index.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { SideMark } from '../parts/side-mark.tsx';
import { Ago, duration, TimeLeft } from '../parts/time.tsx';
import { nameOf } from '../parts/words.ts';
import { HouseRulesInShort } from '../rules/house-rules.tsx';
import { sourceOf } from '../scenarios/source.ts';
import { useSession } from '../shell/session.tsx';

type Summary = Schemas['GameSummary'];

const PAGE = 20;
const LONGEST = 1000;

export function sitterOf({ status, player, bot }: Schemas['Seat']): string {
  if (bot) return `the ${bot} bot`;
  if (!player) return 'open seat';
  return status === 'reserved' ? `${nameOf(player)} (invited)` : nameOf(player);
}

export function termsOf(game: Summary): string {
  const { ruleset, chance, visibility, rated, clock } = game;
  return [
    titleOf(ruleset),
    sourceOf(game),
    chance === 'reported' && 'real table',
    visibility === 'private' && 'private',
    rated && 'rated',
    clock && `${duration(clock.secondsPerMove)} a move`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Why a game was cancelled, as a sentence. */
export function cancellationOf({ cancelReason, seats }: Summary): string {
  if (cancelReason === 'ruling') return 'An organiser ruled on its match, so it has no result.';
  if (seats.every(({ bot }) => bot)) return 'Its creator stopped the bots.';
  if (cancelReason !== 'declined') return 'It was withdrawn before it started.';
  const [invited, another] = seats.flatMap(({ status, player }) => (status === 'reserved' && player) || []);
  return invited && !another ? `${nameOf(invited)} declined the invitation.` : 'An invitation was declined.';
}

function Status({ game: { seats, status, toAct, result, cancelReason } }: { game: Summary }): VNode {
  const { player } = useSession();
  const mine = seats.filter((seat) => player && seat.player?.id === player.id);
  if (mine.some(({ side }) => toAct.includes(side))) return <span class="tag urgent">Your move</span>;
  if (status === 'open' && mine.some((seat) => seat.status === 'reserved'))
    return <span class="tag urgent">You are invited</span>;
  if (mine.length === 0 && status === 'open' && seats.some((seat) => seat.status === 'open'))
    return <span class="tag urgent">Join</span>;
  if (cancelReason === 'declined') return <span class="tag">Declined</span>;
  if (!result)
    return (
      <span class="tag">
        {{ open: 'Waiting', active: 'In play', finished: 'Finished', cancelled: 'Cancelled' }[status]}
      </span>
    );
  if (result.winner === null) return <span class="tag">Drawn</span>;
  if (mine.length !== 1) return <span class="tag">Finished</span>;
  return <span class="tag">{mine[0]?.side === result.winner ? 'You won' : 'You lost'}</span>;
}

function GameRow({ game }: { game: Summary }): VNode {
  return (
    <li class="game-row">
      <div>
        <a href={`/games/${game.id}`}>{game.scenarioName}</a>
        <p class="row small">
          {game.seats.map((seat, index) => (
            <span key={seat.side}>
              <SideMark index={index} /> {sitterOf(seat)}
            </span>
          ))}
        </p>
        <p class="soft small">{termsOf(game)}</p>
        <HouseRulesInShort of={game.houseRules} />
        {game.cancelReason && <p class="small">{cancellationOf(game)}</p>}
      </div>
      <div>
        <Status game={game} />
        <p class="soft small">
          {game.deadline ? <TimeLeft until={game.deadline} /> : <Ago at={game.updatedAt} />}
        </p>
      </div>
    </li>
  );
}

interface Props {
  /** The results of these queries are listed in order, without duplicates. */
  readonly filters: readonly Input<'games'>[];
  readonly empty: string;
}

export function GameList({ filters, empty }: Props): VNode {
  const { api } = useSession();
  const [limit, setLimit] = useState(PAGE);
  const load = useLoad(
    () => Promise.all(filters.map((filter) => api.games({ ...filter, limit }))),
    [api, JSON.stringify(filters)],
    [limit],
  );
  return (
    <Loaded load={load}>
      {(pages) => {
        const games = [
          ...new Map(pages.flatMap(({ items }) => items).map((game) => [game.id, game])).values(),
        ];
        if (games.length === 0) return <p class="soft">{empty}</p>;
        return (
          <>
            <ul class="plain ruled">
              {games.map((game) => (
                <GameRow key={game.id} game={game} />
              ))}
            </ul>
            {limit < LONGEST && pages.some(({ next }) => next !== null) && (
              <button onClick={() => setLimit(Math.min(limit * 2, LONGEST))}>Show more</button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
