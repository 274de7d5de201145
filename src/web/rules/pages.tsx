import './rules.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { boardOf, BOARDS, titleOf } from '../boards/index.ts';
import { Loaded, useLoad, useLoadOnce } from '../parts/load.tsx';
import { Page, Panel, useTitle } from '../parts/page.tsx';
import { useSession } from '../shell/session.tsx';
import { rulebook, type Book } from './books.ts';
import { HouseRules } from './house-rules.tsx';
import { Primer } from './primer.tsx';

export function RulesPage(): VNode {
  return (
    <Page title="Rules">
      <div class="columns">
        {BOARDS.map((board) => (
          <Panel key={board.ruleset} title={board.title}>
            <Primer board={board} />
            <p>
              <a href={`/rules/${board.ruleset}`}>Read the rules of {board.title}</a>
            </p>
          </Panel>
        ))}
      </div>
      <p class="soft">
        Each rulebook credits its designer, and says which rules are theirs and which are our rulings.
      </p>
    </Page>
  );
}

function Rulebook({ ruleset, html, sections }: Book & { ruleset: string }): VNode {
  const board = boardOf(ruleset);
  // A game's page links here with the game's id, so that the reader sees where that game departs from the book.
  const { api } = useSession();
  const { game: id } = useRoute().query;
  const { value } = useLoad(() => (id ? api.game({ id }) : Promise.resolve(null)), [api, id]);
  const game = value?.ruleset === ruleset ? value : undefined;
  useEffect(() => {
    const anchor = document.getElementById(location.hash.slice(1));
    anchor?.closest('li, p')?.classList.add('cited');
    anchor?.scrollIntoView({ block: 'center' });
  }, [html]);
  return (
    <>
      <Panel title={`${titleOf(ruleset)} in short`}>
        {board && <Primer board={board} scenario={game?.scenario} />}
        {game && <HouseRules of={game.houseRules} title={`In this game of ${game.scenarioName}`} />}
        <nav class="row contents small" aria-label="Sections of the rulebook">
          {sections.map(({ id, title }) => (
            <a key={id} href={`#${id}`}>
              {title}
            </a>
          ))}
        </nav>
      </Panel>
      {/* The build made this HTML from our own manual, and no user's text is in it. */}
      <article class="panel rulebook" dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}

export function RulebookPage(): VNode {
  const { ruleset = '' } = useRoute().params;
  useTitle(`Rules of ${titleOf(ruleset)}`);
  return (
    <div class="page narrow">
      <Loaded load={useLoadOnce(() => rulebook(ruleset), [ruleset])}>
        {(book) => <Rulebook ruleset={ruleset} {...book} />}
      </Loaded>
    </div>
  );
}
