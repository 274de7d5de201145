import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.ts';
import { useAction } from '../parts/action.ts';
import { Copyable } from '../parts/copy.tsx';
import { Confirm } from '../parts/dialog.tsx';
import { ErrorMessage } from '../parts/error-message.tsx';
import { collect } from '../parts/list.ts';
import { useLoad } from '../parts/load.tsx';
import { Panel } from '../parts/page.tsx';
import { Ago } from '../parts/time.tsx';
import { useSession } from '../shell/session.tsx';
import { QrCode } from './qr-code.tsx';
import { signInLink } from './sign-in.tsx';

const WORDS = {
  link: {
    title: 'Play on another device',
    about: 'A sign-in link carries your name to another browser. It works once, within a day.',
    noun: 'sign-in link',
  },
  recovery: {
    title: 'Recovery code',
    about: 'Write one down, and you cannot be locked out. It works once, so make a new one after you use it.',
    noun: 'recovery code',
  },
};

export function SignInCodes({ kind }: { kind: Schemas['SignInCodeKind'] }): VNode {
  const { api, player, become } = useSession();
  const { title, about, noun } = WORDS[kind];
  const [made, setMade] = useState<Schemas['NewSignInCode']>();
  const load = useLoad(() => collect(api.all('signInCodes')), [api]);
  const { busy, error, run } = useAction();
  const unused = load.value?.filter((each) => each.kind === kind) ?? [];
  const shown = unused.some(({ id }) => id === made?.id) ? made : undefined;

  async function make(): Promise<void> {
    setMade(await api.createSignInCode({ kind }));
    if (kind === 'recovery' && player?.spentRecoveryCode) become({ ...player, spentRecoveryCode: false });
  }

  /** The page may be older than a recovery code that was made elsewhere, and written down. */
  async function makeUnlessReplacing(): Promise<void> {
    const codes = kind === 'recovery' ? await collect(api.all('signInCodes')) : [];
    if (!codes.some((code) => code.kind === 'recovery')) return make();
    load.reload();
    throw new Error('You have a recovery code already, and a new one would replace it.');
  }

  return (
    <Panel title={title}>
      <p>{about}</p>
      <ErrorMessage error={shown ? undefined : (error ?? load.error)} />
      {shown?.kind === 'recovery' && (
        <Copyable label="Your recovery code, shown only now" text={shown.code} toWriteDown />
      )}
      {shown?.kind === 'link' && (
        <>
          <QrCode text={signInLink(shown.code)} label="The sign-in link, for a phone's camera" />
          <Copyable label="Sign-in link" text={signInLink(shown.code)} />
        </>
      )}
      {unused.map(({ id, createdAt }) => (
        <div key={id} class="row">
          <p class="grow soft small">
            A {noun} from <Ago at={createdAt} /> is unused. Whoever has it can sign in as you.
          </p>
          <Confirm
            label={`Revoke the ${noun}`}
            warning="It can no longer sign anyone in."
            onConfirm={() => api.revokeSignInCode({ codeId: id })}
          />
        </div>
      ))}
      {!shown && (
        <div class="row">
          {kind === 'recovery' && unused.length > 0 ? (
            <Confirm
              label="Replace the recovery code"
              warning="The one that you wrote down stops working at once."
              onConfirm={make}
            />
          ) : (
            <button disabled={busy} onClick={() => run(makeUnlessReplacing)}>
              Make a {noun}
            </button>
          )}
        </div>
      )}
    </Panel>
  );
}
