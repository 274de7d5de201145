import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { collect } from '../parts/list.ts';
import { Loaded } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { nameOf } from '../parts/words.ts';
import { useCurrent, useView } from './current.ts';

const AT_FIRST = 50;

export function History(): VNode {
  const { api, competitionId, competition } = useCurrent();
  const [shown, setShown] = useState(AT_FIRST);
  const after = Math.max(0, competition.seq - shown);
  const load = useView(() => collect(api.all('history', { competitionId, after })), [shown]);
  return (
    <Panel title="History">
      <p class="soft">Who changed what, newest first. A correction adds to it, and overwrites nothing.</p>
      <Loaded load={load}>
        {(entries) => (
          <ul class="plain ruled">
            {entries.toReversed().map(({ seq, text, by, at }) => (
              <li key={seq} class="row apart history-entry">
                <span>{text}</span>
                <span class="soft small">
                  {by ? nameOf(by) : 'The umpire'}, <Ago at={at} />
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {after > 0 && <button onClick={() => setShown(shown * 2)}>Show earlier</button>}
    </Panel>
  );
}
