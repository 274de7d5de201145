import type { FunctionComponent } from 'preact';
import { SignInPage } from '../account/sign-in.tsx';
import { JoinPage } from '../account/sign-up.tsx';
import { GamePage } from '../game/page.tsx';
import { HomePage } from '../home/page.tsx';
import { CompetitionsPage } from '../leagues/list.tsx';
import { NewGamePage } from '../lobby/new-game.tsx';
import { LobbyPage, MyGamesPage } from '../lobby/pages.tsx';
import { LeaderboardPage } from '../players/leaderboard.tsx';
import { PlayerPage } from '../players/page.tsx';
import { RulebookPage, RulesPage } from '../rules/pages.tsx';
import { ScenarioPage, ScenariosPage } from '../scenarios/pages.tsx';
import { onDemand } from './on-demand.tsx';

const AccountPage = onDemand('The page', async () => (await import('../account/page.tsx')).AccountPage);
const ConsentPage = onDemand('The page', async () => (await import('../account/consent.tsx')).ConsentPage);
const AdminPage = onDemand('The page', async () => (await import('../admin/page.tsx')).AdminPage);
const CompetitionPage = onDemand(
  'The competition',
  async () => (await import('../leagues/page.tsx')).CompetitionPage,
);
const NewCompetitionPage = onDemand(
  'The page',
  async () => (await import('../leagues/settings/create.tsx')).NewCompetitionPage,
);
const ReviewPage = onDemand('The review', async () => (await import('../review/page.tsx')).GameReview);
const WorkshopPage = onDemand('The workshop', async () => {
  await import('../parts/jitless.ts');
  return (await import('../workshop/page.tsx')).Workshop;
});

/** The first match wins. A page reads its `:id` with `useRoute()`. */
export const ROUTES: readonly { path: string; component: FunctionComponent }[] = [
  { path: '/', component: HomePage },
  { path: '/games', component: MyGamesPage },
  { path: '/games/new', component: NewGamePage },
  { path: '/games/:id', component: GamePage },
  { path: '/games/:id/review', component: ReviewPage },
  { path: '/lobby', component: LobbyPage },
  { path: '/competitions', component: CompetitionsPage },
  { path: '/competitions/new', component: NewCompetitionPage },
  { path: '/competitions/:id/:tab?', component: CompetitionPage },
  { path: '/players/:id', component: PlayerPage },
  { path: '/leaderboard', component: LeaderboardPage },
  { path: '/rules', component: RulesPage },
  { path: '/rules/:ruleset', component: RulebookPage },
  { path: '/account', component: AccountPage },
  { path: '/sign-in', component: SignInPage },
  { path: '/join', component: JoinPage },
  { path: '/oauth/authorize', component: ConsentPage },
  { path: '/admin', component: AdminPage },
  { path: '/scenarios', component: ScenariosPage },
  { path: '/scenarios/:id', component: ScenarioPage },
  { path: '/workshop/:id?', component: WorkshopPage },
];

export const NAV_LINKS: readonly { href: string; label: string }[] = [
  { href: '/games', label: 'My games' },
  { href: '/lobby', label: 'Lobby' },
  { href: '/competitions', label: 'Competitions' },
  { href: '/workshop', label: 'Workshop' },
  { href: '/rules', label: 'Rules' },
];
