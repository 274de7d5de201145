import type { VNode } from 'preact';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { useSession } from '../shell/session.tsx';
import { findSubscriptionId, pushWorks, turnOffPush, turnOnPush } from './subscription.ts';

function Switch(): VNode {
  const { api } = useSession();
  const load = useLoad(() => findSubscriptionId(api), [api]);
  const { busy, error, run } = useAction();
  const toggle = (id: string | null): Promise<void> =>
    (id === null ? turnOnPush(api) : turnOffPush(api, id)).finally(load.reload);
  return (
    <Loaded load={load}>
      {(id) => (
        <>
          <ErrorMessage error={error} />
          <div class="row">
            <button disabled={busy} onClick={() => run(() => toggle(id))}>
              {id === null ? 'Turn on notifications' : 'Turn off notifications'}
            </button>
            <span class="soft small" role="status">
              {id === null
                ? 'They are off in this browser.'
                : 'They are on in this browser, until you sign out.'}
            </span>
          </div>
        </>
      )}
    </Loaded>
  );
}

function WhyNot(): VNode {
  if (!isSecureContext) return <p class="soft">Notifications need https, which this site does not have.</p>;
  return (
    <p class="soft">
      This browser cannot show them here. On an iPhone or iPad, choose Share and then Add to Home Screen. Open
      the umpire from there, sign in, and come back to this page.
    </p>
  );
}

export function PushPanel(): VNode {
  return (
    <Panel title="Notifications">
      <p>
        Hear of your move, a clock that is running low, an invitation or a pairing, even with this page
        closed.
      </p>
      {pushWorks() ? <Switch /> : <WhyNot />}
    </Panel>
  );
}
