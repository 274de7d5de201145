import './rules.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { BOARDS, titleOf } from '../boards/index.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Page, Panel, useTitle } from '../parts/page.tsx';
import { rulebook } from './books.ts';

export function RulesPage(): VNode {
  return (
    <Page title="Rules">
      <div class="columns">
        {BOARDS.map(({ ruleset, title, blurb }) => (
          <Panel key={ruleset} title={title}>
            <p>{blurb}</p>
            <p>
              <a href={`/rules/${ruleset}`}>Read the rules of {title}</a>
            </p>
          </Panel>
        ))}
      </div>
      <p class="soft">
        Each rulebook credits its designer, and says which rules are his and which are our rulings.
      </p>
    </Page>
  );
}

function Rulebook({ html }: { html: string }): VNode {
  useEffect(() => {
    const anchor = document.getElementById(location.hash.slice(1));
    anchor?.closest('li, p')?.classList.add('cited');
    anchor?.scrollIntoView({ block: 'center' });
  }, [html]);
  // The build made this HTML from our own manual, and no user's text is in it.
  return <article class="panel rulebook" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function RulebookPage(): VNode {
  const { ruleset = '' } = useRoute().params;
  useTitle(`Rules of ${titleOf(ruleset)}`);
  return (
    <div class="page narrow">
      <Loaded load={useLoad(() => rulebook(ruleset), [ruleset])}>{(html) => <Rulebook html={html} />}</Loaded>
    </div>
  );
}
