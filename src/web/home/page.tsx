import './home.css';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { SignUpClosed, SignUpError, useSignUp } from '../account/sign-up.tsx';
import type { Board } from '../boards/board.ts';
import { BOARDS } from '../boards/index.ts';
import { AGAINST_A_BOT, seatsFor } from '../lobby/seating.tsx';
import { useAction } from '../parts/action.ts';
import { Card } from '../parts/card.tsx';
import { useLoadOnce } from '../parts/load.tsx';
import { useTitle } from '../parts/page.tsx';
import { counted } from '../parts/words.ts';
import { useNotices } from '../shell/notices.tsx';
import { clientFor, useSession } from '../shell/session.tsx';

function QuickStart(): VNode {
  const { player, become } = useSession();
  const { route } = useLocation();
  const { waiting } = useNotices();
  const { closed, fields, signUp } = useSignUp();
  const { busy, error, run } = useAction();

  async function start({ starter }: Board): Promise<void> {
    const me = player ?? (await signUp());
    become(me);
    const own = clientFor(me.token);
    const { sides } = await own.scenario({ id: starter });
    const game = await own.createGame({
      scenario: starter,
      seats: await seatsFor(own, sides, AGAINST_A_BOT),
    });
    route(`/games/${game.id}`);
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const board = BOARDS.find(({ ruleset }) => ruleset === event.submitter?.getAttribute('value'));
    if (board) run(() => start(board));
  }

  if (closed)
    return (
      <div class="panel stack">
        <h2>Take a seat</h2>
        <SignUpClosed />
      </div>
    );
  return (
    <form class="panel stack" onSubmit={onSubmit}>
      <h2>{player ? `Your table is ready, ${player.name}` : 'Take a seat'}</h2>
      {!player && fields}
      {waiting > 0 && <a href="/games">You are awaited in {counted(waiting, 'game')}.</a>}
      <SignUpError error={error} onSignIn={() => route('/sign-in')} />
      {BOARDS.map(({ ruleset, title }, index) => (
        <button key={ruleset} value={ruleset} class={index === 0 ? 'primary' : undefined} disabled={busy}>
          Play {title}
        </button>
      ))}
      <p class="small">
        These start at once, against the machine. Or <a href="/games/new">set up a game with a friend</a>.
      </p>
      {!player && (
        <a class="small" href="/sign-in">
          I already have a name
        </a>
      )}
    </form>
  );
}

function Showcase({ board }: { board: Board }): VNode {
  const { api } = useSession();
  const { value } = useLoadOnce(() => api.scenario({ id: board.starter }), [board]);
  return (
    <section class="showcase">
      <div>{value && <board.Sketch scenario={value.scenario} />}</div>
      <div class="stack tight">
        <h2>{board.title}</h2>
        <p class="soft">{board.blurb}</p>
        <a href={`/rules/${board.ruleset}`}>How to play {board.title}</a>
      </div>
    </section>
  );
}

export function HomePage(): VNode {
  useTitle('Play');
  return (
    <div class="page home">
      <div class="hero">
        <div class="stack">
          <div class="fan" aria-hidden="true">
            {['10C', 'JD', 'QS', 'KH', 'AS'].map((card) => (
              <Card key={card} card={card} />
            ))}
          </div>
          <h1>Small battles, settled by the turn of a card.</h1>
          <p>
            The umpire knows the rules, shows you the odds and deals the cards. Afterwards, you can check for
            yourself that the deal was fair.
          </p>
        </div>
        <QuickStart />
      </div>
      <div class="columns">
        {BOARDS.map((board) => (
          <Showcase key={board.ruleset} board={board} />
        ))}
      </div>
    </div>
  );
}
