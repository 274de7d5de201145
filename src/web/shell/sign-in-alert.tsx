import './sign-in-alert.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useSession } from './session.tsx';

function Alert({ text, onDismiss }: { text: string; onDismiss?: () => void }): VNode {
  return (
    <div class="sign-in-alert row no-print">
      <span role="status">{text}</span>
      <a class="button compact" href="/account">
        Go to my account
      </a>
      {onDismiss && (
        <button class="compact" onClick={onDismiss}>
          Dismiss
        </button>
      )}
    </div>
  );
}

/** For a player who is suspended, or whose way of signing in will not work a second time. */
export function SignInAlert(): VNode | null {
  const { player, suspended, endsAt, become } = useSession();
  const [dismissed, setDismissed] = useState<string>();
  if (suspended)
    return (
      <Alert text="Your account has been suspended by whoever runs this service, so ask them about it. Your clocks still run." />
    );
  if (player?.spentRecoveryCode)
    return (
      <Alert
        text="That recovery code is now spent. Make a new one, and write it down."
        onDismiss={() => become({ ...player, spentRecoveryCode: false })}
      />
    );
  if (endsAt === null || endsAt === dismissed) return null;
  return (
    <Alert
      text={`This browser is signed in only until ${new Date(endsAt).toLocaleDateString()}. You will then need a passkey or a recovery code.`}
      onDismiss={() => setDismissed(endsAt)}
    />
  );
}
