// An app on an origin of its own, which asks a player for access with OAuth. It has no registration and no secret.
import * as oauth from 'oauth4webapi';

const issuer = new URL((await (await fetch('settings.json')).json()).umpireUrl);
const client = { client_id: 'my-skirmishes' };
const redirectUri = location.origin + location.pathname;
// The library insists on https unless it is told otherwise, and a service under development has none.
const options = { [oauth.allowInsecureRequests]: issuer.protocol === 'http:' };

const element = (id) => document.getElementById(id);

async function discover() {
  const response = await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...options });
  return oauth.processDiscoveryResponse(issuer, response);
}

/** Step 1: send the player to the consent page. The verifier stays here, so only this tab can use the code. */
async function connect() {
  const attempt = { verifier: oauth.generateRandomCodeVerifier(), state: oauth.generateRandomState() };
  sessionStorage.setItem('attempt', JSON.stringify(attempt));
  const url = new URL((await discover()).authorization_endpoint);
  url.search = new URLSearchParams({
    response_type: 'code',
    client_id: client.client_id,
    redirect_uri: redirectUri,
    scope: 'play',
    state: attempt.state,
    code_challenge: await oauth.calculatePKCECodeChallenge(attempt.verifier),
    code_challenge_method: 'S256',
  }).toString();
  location.assign(url);
}

/** Step 2: the player is back. Check the answer's state and issuer, and exchange its code for a token. */
async function finishConnecting() {
  const answer = new URL(location.href);
  const attempt = JSON.parse(sessionStorage.getItem('attempt'));
  if (!attempt || !answer.searchParams.has('state')) return;
  sessionStorage.removeItem('attempt');
  history.replaceState(null, '', redirectUri);

  const server = await discover();
  const checked = oauth.validateAuthResponse(server, client, answer, attempt.state);
  const response = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.None(),
    checked,
    redirectUri,
    attempt.verifier,
    options,
  );
  const { access_token: token } = await oauth.processAuthorizationCodeResponse(server, client, response);
  sessionStorage.setItem('token', token);
}

/** Step 3: the token is an ordinary bearer token. The player may revoke it at any time. */
async function call(path, body) {
  const response = await fetch(new URL(path, issuer), {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Bearer ${sessionStorage.getItem('token')}`,
      'content-type': 'application/json',
    },
    body: JSON.stringify(body),
  });
  if (response.status === 401) sessionStorage.removeItem('token');
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

async function disconnect() {
  const token = sessionStorage.getItem('token');
  await oauth.processRevocationResponse(
    await oauth.revocationRequest(await discover(), client, oauth.None(), token, options),
  );
  sessionStorage.removeItem('token');
}

function startGame() {
  return call('/v1/games', { scenario: 'hamlet-sweep', seats: [{ side: 'squad', player: 'me' }] });
}

async function listGames() {
  const [me, games] = await Promise.all([call('/v1/me'), call('/v1/games?player=me')]);
  const items = games.items.map(({ scenarioName, status }) =>
    Object.assign(document.createElement('li'), { textContent: `${scenarioName}: ${status}` }),
  );
  element('games').replaceChildren(...items);
  return `Connected as ${me.name}.`;
}

/** Does something, and then shows where things stand. */
async function act(action) {
  try {
    await action();
    element('status').textContent = sessionStorage.getItem('token') ? await listGames() : 'Not connected.';
  } catch (error) {
    element('status').textContent = error.error_description ?? error.message;
  }
  const connected = sessionStorage.getItem('token') !== null;
  element('connect').hidden = connected;
  element('connected').hidden = !connected;
}

element('connect').onclick = () => act(connect);
element('start').onclick = () => act(startGame);
element('disconnect').onclick = () => act(disconnect);
await act(finishConnecting);
