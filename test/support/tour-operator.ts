// The tour's leg through an operator's work, all of it on a player and things that no other leg uses.
import { DUEL } from './games.ts';
import { operatorOf } from './operator.ts';

export async function operating({ call, signUp, stranger }) {
  const [operator, rude] = [await operatorOf(stranger), await signUp('Rude Name')];
  const { id: scenario } = await call(rude, 'createScenario', { scenario: { ...DUEL, name: 'Spam' } });
  const { id: competitionId } = await call(rude, 'createCompetition', { name: 'Spam', format: 'league' });
  const act = (name, input = {}) => call(operator, name, input);

  await act('adminPlayers', { search: 'rude' });
  await act('renamePlayer', { playerId: rude.id, name: 'Player 12', reason: 'An offensive name' });
  for (const name of ['suspendPlayer', 'restorePlayer', 'createSignInLinkFor'])
    await act(name, { playerId: rude.id, reason: 'As agreed' });
  for (const [kind, id] of [
    ['Scenario', scenario],
    ['Competition', competitionId],
  ]) {
    await act(`hide${kind}`, { id, reason: 'Spam' });
    await act(`admin${kind}s`, { hidden: true });
    await act(`restore${kind}`, { id });
  }
  await act('appointOrganiser', { competitionId, player: 'me' });
  const { id } = await act('createSignUpInvitation', { label: 'The Leeds club', uses: 10 });
  await act('signUpInvitations');
  await act('revokeSignUpInvitation', { id });
  await act('adminExport');
  await act('adminLog', { limit: 3 });
}
