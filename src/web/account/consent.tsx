import './apps.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UmpireError, type Schemas } from '../../client/index.ts';
import { useAction } from '../parts/action.ts';
import { ErrorMessage } from '../parts/error-message.tsx';
import { Loaded, useLoadOnce } from '../parts/load.tsx';
import { Page } from '../parts/page.tsx';
import { clientFor, useSession } from '../shell/session.tsx';
import { SignedIn } from './sign-up.tsx';

type RequestedAccess = Schemas['RequestedAccess'];

const POWERS: Partial<Record<Schemas['Scope'], string>> = {
  read: 'See your name, your notices, your plans and your games, with private games and what only your side may see. Have your notices posted to an address that it chooses.',
  play: 'Make, join, decline, cancel, fork, play and concede games as you, rated games included, agree to take-backs and leave plans. Publish, revise and withdraw scenarios in your name. Enter and drop out of competitions, change your club, ask for byes, make ladder attempts, and report, confirm or dispute your results.',
  organise:
    'Make competitions, and run all those that you organise: change their settings, entrants, pairings, results and points, import results, merge guests and erase their names, and cut or archive them. Delete one that has no results, for good.',
  sign: 'Put its own key on your seat in a game. Only the app can then move or concede there. You cannot, even after you revoke it.',
  appoint:
    'Make anyone an organiser of your competitions, and remove any organiser, you included. Revoking the app does not undo that.',
};

const ASKERS: Record<RequestedAccess['kind'], string> = {
  web: 'The site at',
  unencrypted: 'The site at',
  device: 'A program on this device, at',
};

/** Milliseconds. Another site can bring this page up under the second half of a double click. */
const READING_TIME = 700;

/** Whether the page has had the focus for long enough that a press on it was meant for it. */
function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    function restart(): void {
      clearTimeout(timer);
      setSettled(false);
      if (document.hasFocus()) timer = window.setTimeout(() => setSettled(true), READING_TIME);
    }
    restart();
    addEventListener('focus', restart);
    addEventListener('blur', restart);
    return () => {
      clearTimeout(timer);
      removeEventListener('focus', restart);
      removeEventListener('blur', restart);
    };
  }, []);
  return settled;
}

function Answer({ url, request }: { url: string; request: RequestedAccess }): VNode {
  const { api, player } = useSession();
  const { busy, error, run } = useAction();
  const settled = useSettled();
  const [allowed, setAllowed] = useState(false);
  async function allow(): Promise<void> {
    location.replace((await api.approveApp({ url })).redirectUrl);
    setAllowed(true);
  }
  // A native app opens beside this page, which stays.
  if (allowed) return <p role="status">Allowed. You can go back to the app.</p>;
  return (
    <>
      <p>
        You are signed in as <b>{player?.name}</b>.
      </p>
      <ErrorMessage error={error} />
      <div class="row apart">
        <Decline request={request} label="Decline" />
        <button class="primary" disabled={busy || !settled} onClick={() => run(allow)}>
          Allow
        </button>
      </div>
    </>
  );
}

/** Only a press ever leaves this page, or anyone could use its address to send people to theirs. */
function Decline({ request, label }: { request: RequestedAccess; label: string }): VNode {
  return <button onClick={() => location.replace(request.declineUrl)}>{label}</button>;
}

function Question({ url, request }: { url: string; request: RequestedAccess }): VNode {
  const { player } = useSession();
  return (
    <>
      <div class="panel stack">
        <p>{ASKERS[request.kind]}</p>
        <p class="app-origin">{request.origin}</p>
        <p>asks to use your account for a year, or until it has gone 90 days without doing so. It could:</p>
        <ul>
          {request.scopes.map((scope) => (
            <li key={scope}>
              <b>{scope}</b>: {POWERS[scope]}
            </li>
          ))}
        </ul>
        {request.kind === 'unencrypted' && (
          <p class="error-message">
            That site is not encrypted, so others on the network could take its access.
          </p>
        )}
        <p class="soft small">
          Nobody here has checked this app, so allow it only if you trust it. It cannot make tokens, or rename
          or erase your account. You can revoke it on your account page.
        </p>
        {player ? (
          <Answer url={url} request={request} />
        ) : (
          <div class="row">
            <Decline request={request} label="Decline" />
          </div>
        )}
      </div>
      <SignedIn to="answer">{null}</SignedIn>
    </>
  );
}

function Faulty({ fault, request }: { fault: string; request?: RequestedAccess }): VNode {
  return (
    <div class="panel stack">
      <p>
        The app's request is not valid, so it has been given nothing. Its developer will want to know this:
      </p>
      <ErrorMessage error={fault} />
      {request && (
        <>
          <p>
            The app is at <b class="app-origin">{request.origin}</b>
          </p>
          <div class="row">
            <Decline request={request} label="Go back to the app" />
          </div>
        </>
      )}
    </div>
  );
}

/** OAuth's authorization endpoint. */
export function ConsentPage(): VNode {
  const [url] = useState(location.href);
  const load = useLoadOnce(() => clientFor(undefined).appRequest({ url }), [url]);
  const unusable = load.error instanceof UmpireError ? load.error.problem.errors?.[0] : undefined;
  return (
    <Page title="Allow this app?" narrow>
      {unusable ? (
        <Faulty fault={unusable.detail} />
      ) : (
        <Loaded load={load}>
          {(request) =>
            request.fault ? (
              <Faulty fault={request.fault} request={request} />
            ) : (
              <Question url={url} request={request} />
            )
          }
        </Loaded>
      )}
    </Page>
  );
}
