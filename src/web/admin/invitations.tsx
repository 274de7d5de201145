import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../parts/action.ts';
import { Copyable } from '../parts/copy.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Select } from '../parts/field.tsx';
import { collect } from '../parts/list.ts';
import { Loaded, useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { TimeLeft } from '../parts/time.tsx';
import { counted } from '../parts/words.ts';
import { useSession } from '../shell/session.tsx';

const SIZES = [1, 10, 100].map((uses) => ({ value: String(uses), label: counted(uses, 'person', 'people') }));

const MODES = {
  open: 'Anyone may sign up. To change that, start the service with SIGNUP=invite or SIGNUP=closed.',
  invite: 'Sign-up is by invitation. Each lasts a week.',
  closed: 'Nobody may sign up. To change that, start the service with SIGNUP=open or SIGNUP=invite.',
};

export function Invitations(): VNode {
  const { api } = useSession();
  const [uses, setUses] = useState('1');
  /** The code of each invitation that was made on this page, by its id. */
  const [codes, setCodes] = useState<Record<string, string>>({});
  const load = useLoad(() => Promise.all([api.signUpPolicy(), collect(api.all('signUpInvitations'))]), [api]);
  const { busy, error, submit } = useAction();
  async function invite(): Promise<void> {
    const { id, code } = await api.createSignUpInvitation({ uses: Number(uses) });
    setCodes({ ...codes, [id]: code });
  }
  return (
    <Panel title="Sign-up">
      <Loaded load={load}>
        {([{ mode }, invitations]) => (
          <>
            <p>{MODES[mode]}</p>
            {invitations.map(({ id, label, usesLeft, expiresAt }) => (
              <div key={id} class="stack tight">
                <div class="row">
                  <p class="grow small">
                    {label ?? 'An invitation'}: {counted(usesLeft, 'use')}, <TimeLeft until={expiresAt} />
                  </p>
                  <Confirm
                    label="Revoke"
                    warning="Nobody else can sign up with it."
                    onConfirm={() => api.revokeSignUpInvitation({ id })}
                  />
                </div>
                {codes[id] && (
                  <Copyable
                    label="The invitation, shown only now"
                    text={`${location.origin}/join#${codes[id]}`}
                  />
                )}
              </div>
            ))}
            {mode === 'invite' && (
              <form class="stack" onSubmit={submit(invite)}>
                <Select label="It admits" choices={SIZES} value={uses} onChange={setUses} />
                <ErrorMessage error={error} />
                <div class="row">
                  <button disabled={busy}>Make an invitation</button>
                </div>
              </form>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
