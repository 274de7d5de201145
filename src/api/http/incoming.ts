import { IncomingMessage } from 'node:http';

/**
 * Once anything listens for upgrades, Node hands it every request with an Upgrade header, without its body. Java's
 * client and `curl --http2` offer `h2c` on ordinary requests, so here only GraphQL's WebSocket counts as an
 * upgrade.
 */
export class Incoming extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return (
      this.offersUpgrade &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      /^\/graphql(\?|$)/.test(this.url ?? '')
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
