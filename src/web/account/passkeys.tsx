import type { VNode } from 'preact';
import { useAction } from '../parts/action.ts';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { collect } from '../parts/list.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { useSession } from '../shell/session.tsx';
import { createPasskey, passkeysWork } from './passkey-support.ts';
import { LastUsed } from './tokens.tsx';

export function Passkeys(): VNode {
  const { api } = useSession();
  const load = useLoad(() => collect(api.all('passkeys')), [api]);
  const { busy, error, run } = useAction();
  return (
    <Panel title="Passkeys">
      <p>
        A browser can forget you: Safari does after a week away.{' '}
        {passkeysWork()
          ? 'A passkey signs you in again, with no password.'
          : 'Passkeys need https and a host name, so here you need a recovery code.'}
      </p>
      <Loaded load={load}>
        {(passkeys) => (
          <ul class="plain ruled" hidden={passkeys.length === 0}>
            {passkeys.map(({ id, label, createdAt, lastUsedAt }) => (
              <li key={id} class="row">
                <div class="grow">
                  <b>{label ?? 'A passkey'}</b>
                  <p class="soft small">
                    Made <Ago at={createdAt} />. <LastUsed at={lastUsedAt} />
                  </p>
                </div>
                <Confirm
                  label="Delete"
                  warning="It can no longer sign you in."
                  onConfirm={() => api.deletePasskey({ passkeyId: id })}
                />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <ErrorMessage error={error} />
      {passkeysWork() && (
        <div class="row">
          <button class="primary" disabled={busy} onClick={() => run(() => createPasskey(api))}>
            Add a passkey
          </button>
        </div>
      )}
    </Panel>
  );
}
