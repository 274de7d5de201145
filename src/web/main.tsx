import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { render } from 'preact';
import { LocationProvider } from 'preact-iso';
import { ignoreDoublePresses } from './shell/double-press.ts';
import { Frame } from './shell/frame.tsx';
import { NoticesProvider } from './shell/notices.tsx';
import { listenForRefreshes } from './shell/refresh.ts';
import { SessionProvider } from './shell/session.tsx';

ignoreDoublePresses();
listenForRefreshes();
render(
  <LocationProvider>
    <SessionProvider>
      <NoticesProvider>
        <Frame />
      </NoticesProvider>
    </SessionProvider>
  </LocationProvider>,
  document.getElementById('app') ?? document.body,
);
