import { once } from 'node:events';
import { connect } from 'node:net';

/** A bare connection to a service of the test's own, for what fetch will not send. */
export async function connectTo(url: string) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).on('error', () => undefined);
  await once(socket, 'connect');
  return socket;
}

/** Sends these bytes, and gives all that comes back before the service hangs up. */
export async function exchange(url: string, bytes: string) {
  const socket = await connectTo(url);
  socket.write(bytes);
  return Buffer.concat(await socket.toArray()).toString();
}

/** A game in which one player holds both seats. */
export async function soloGame(player, more = {}) {
  const seats = ['british', 'german'].map((side) => ({ side, player: 'me' }));
  const { body } = await player.post('/v1/games', { scenario: 'orchard-farm', seats, ...more });
  const path = `/v1/games/${body.id}`;
  const play = (type: string) => player.post(`${path}/commands`, { side: 'british', command: { type } });
  return { id: body.id, seq: body.seq, path, play };
}
