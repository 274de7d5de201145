import './frame.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Route, Router, useLocation } from 'preact-iso';
import { Page } from '../parts/page.tsx';
import { ClockAlert } from './clock-alert.tsx';
import { useNotices } from './notices.tsx';
import { NAV_LINKS, ROUTES } from './routes.ts';
import { useSession } from './session.tsx';
import { SignInAlert } from './sign-in-alert.tsx';

function NotFound(): VNode {
  return (
    <Page title="Off the map" narrow>
      <p class="panel">
        There is no page at this address. <a href="/">Go to the front page.</a>
      </p>
    </Page>
  );
}

function Masthead(): VNode {
  const { path } = useLocation();
  const { player } = useSession();
  const { waiting, inCompetitions } = useNotices();
  const counts: Record<string, number> = { '/games': waiting, '/competitions': inCompetitions.length };
  const current = (href: string): 'page' | undefined => (path === href ? 'page' : undefined);
  return (
    <header class="masthead">
      <a class="brand" href="/">
        <img src="/favicon.svg" alt="" width="28" height="28" />
        Skirmish Umpire
      </a>
      <nav aria-label="Main">
        {NAV_LINKS.map(({ href, label }) => (
          <a key={href} href={href} aria-current={current(href)}>
            {label}
            {Boolean(counts[href]) && (
              <>
                {' '}
                <span class="count">
                  {counts[href]}
                  <span class="unseen"> waiting for you</span>
                </span>
              </>
            )}
          </a>
        ))}
      </nav>
      <a class="who" href="/account" aria-current={current('/account')}>
        {player?.name ?? 'Sign in'}
      </a>
    </header>
  );
}

export function Frame(): VNode {
  const main = useRef<HTMLElement>(null);
  const { pressing } = useNotices();
  return (
    <>
      <a class="skip button" href="#main">
        Skip to the page
      </a>
      <Masthead />
      <SignInAlert />
      {pressing && (
        <ClockAlert scenarioName={pressing.scenarioName} deadline={pressing.deadline}>
          <a class="button compact" href={`/games/${pressing.id}`}>
            Go to the game
          </a>
        </ClockAlert>
      )}
      <main id="main" ref={main} tabIndex={-1}>
        <Router onRouteChange={() => main.current?.focus({ preventScroll: true })}>
          {ROUTES.map(({ path, component }) => (
            <Route key={path} path={path} component={component} />
          ))}
          <Route default component={NotFound} />
        </Router>
      </main>
      <footer class="colophon">
        <a href="/rules">The rules, and who wrote them</a>
        <a href="/scenarios">Scenarios</a>
        <a href="/docs" target="_blank">
          REST API
        </a>
        <a href="/graphiql" target="_blank">
          GraphQL
        </a>
      </footer>
    </>
  );
}
