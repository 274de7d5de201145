import './apps.css';
import type { VNode } from 'preact';
import { Confirm } from '../parts/dialog.tsx';
import { collect } from '../parts/list.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { useSession } from '../shell/session.tsx';
import { LastUsed } from './tokens.tsx';

export function Apps(): VNode {
  const { api } = useSession();
  const load = useLoad(() => collect(api.all('apps')), [api]);
  return (
    <Panel title="Apps">
      <Loaded load={load}>
        {(apps) =>
          apps.length === 0 ? (
            <p class="soft">When you allow an app to use your account, it is listed here.</p>
          ) : (
            <ul class="plain ruled">
              {apps.map(({ origin, scopes, approvedAt, lastUsedAt }) => (
                <li key={origin} class="row">
                  <div class="grow">
                    <b class="app-origin">{origin}</b>
                    <p class="soft small">
                      May {scopes.join(', ')}. Allowed <Ago at={approvedAt} />. <LastUsed at={lastUsedAt} />
                    </p>
                  </div>
                  <Confirm
                    label="Revoke"
                    warning={`${origin} loses its access at once, on every device, and any plan that it left ends.`}
                    onConfirm={() => api.revokeApp({ origin })}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
