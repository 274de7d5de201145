import './rules.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { boardOf, BOARDS, titleOf } from '../boards/index.ts';
import { Loaded, useLoadOnce } from '../parts/load.tsx';
import { Page, Panel, useTitle } from '../parts/page.tsx';
import { rulebook, type Book } from './books.ts';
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
  useEffect(() => {
    const anchor = document.getElementById(location.hash.slice(1));
    anchor?.closest('li, p')?.classList.add('cited');
    anchor?.scrollIntoView({ block: 'center' });
  }, [html]);
  return (
    <>
      <Panel title={`${titleOf(ruleset)} in short`}>
        {board && <Primer board={board} />}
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
