import seedrandom from 'seedrandom';
import { ok } from '../../../support/games.ts';
import type { Player, TestService } from '../../../support/service.ts';
import { look, type View } from './view.ts';

const PLAYERS = 7;

/** An organiser, an operator and some players, with their competition and any that is cut from it. */
export class Club {
  readonly random: () => number;
  readonly suspended = new Set<string>();
  /** Those who are not erased. */
  players: Player[] = [];
  organiser: Player;
  /** The competition, and then its knockout. */
  views: View[] = [];
  /** The ids of the entrants that the cut sent through. */
  qualified: string[] = [];
  /** Who made the latest request, and so needs no notice of it. */
  actor: Player;
  /** Every request so far, to show with a failure. */
  readonly log: string[] = [];
  /** The feed's cursor at the making of the competition. */
  feedStart: string;
  /** How many of them were accepted. */
  accepted = 0;
  #names = 0;

  constructor(
    readonly service: TestService,
    readonly operator,
    readonly format,
    readonly seed: string,
  ) {
    this.random = seedrandom(seed);
  }

  async open() {
    this.organiser = await this.service.signUp(this.newName());
    for (let count = 0; count < PLAYERS; count += 1)
      this.players.push(await this.service.signUp(this.newName()));
    const settings = { name: this.seed, maxEntrants: 6, ...this.format.settings };
    await this.follow(await ok(this.organiser.post('/v1/competitions', settings)));
    const feed = await this.service.stream(`/v1/feed?last=1&competition=${this.views[0].competition.id}`);
    this.feedStart = (await feed.next()).cursor;
    feed.close();
  }

  async follow({ id }) {
    this.views.push(await look(this.organiser, `/v1/competitions/${id}`));
  }

  newName() {
    return `${this.seed} no ${(this.#names += 1)}`;
  }

  below(limit: number) {
    return Math.floor(this.random() * limit);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** An entrant's player, if they can sign in. */
  playerOf(entrant) {
    const id = entrant?.player?.id;
    return this.suspended.has(id) ? undefined : this.players.find((player) => player.id === id);
  }

  /** Sends a request, which may be refused. */
  async send(who, method: string, path: string, body?, headers?) {
    this.actor = who;
    const reply = await who.request(method, path, body, headers);
    const request = `${who.name}: ${method} ${path.replace(/^\/v1\/competitions\/[^/]*(?=[^/]{4})/, '…')}`;
    this.log.push(`${request} ${JSON.stringify(body) ?? ''} → ${reply.status} ${reply.body?.code ?? ''}`);
    if (reply.status >= 500) throw new Error(`The service failed: ${reply.body.detail}`);
    if (reply.status < 300) this.accepted += 1;
    return reply;
  }
}
