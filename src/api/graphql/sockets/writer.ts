import type { WebSocket } from '@fastify/websocket';
import type { Socket } from 'node:net';
import { Wakeup } from '../../../app/concurrency/wakeup.ts';

export const TRY_AGAIN_LATER = 1013;

const MAX_UNSENT = 1024 * 1024;
const LONGEST_REASON = 123;

/** How long a peer has to answer a close, before it is cut off. */
const CLOSE_WAIT = 2000;

/** The sending end of one WebSocket. */
export class SocketWriter {
  private readonly waiting = new Set<Wakeup>();
  private answered = true;

  constructor(
    private readonly socket: WebSocket,
    readonly tcp: Socket,
  ) {
    const wake = (): void => this.waiting.forEach((wakeup) => wakeup.signal());
    tcp.on('drain', wake);
    socket.on('close', wake);
    socket.on('pong', () => (this.answered = true));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(text: string): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > MAX_UNSENT) this.close(TRY_AGAIN_LATER, 'The limit is 1 MB unsent.');
    else this.socket.send(text);
  }

  /** Sends in as few writes as it can, and no faster than the peer reads, so that a long log never fills the buffer. */
  async stream<Item>(
    items: readonly Item[],
    textOf: (item: Item) => string,
    signal: AbortSignal,
  ): Promise<void> {
    let sent = 0;
    while (sent < items.length && this.isOpen && !signal.aborted) {
      if (this.tcp.writableNeedDrain) {
        await this.drained();
        continue;
      }
      this.tcp.cork();
      try {
        for (const item of items.slice(sent)) {
          this.send(textOf(item));
          sent++;
          if (this.tcp.writableNeedDrain) break;
        }
      } finally {
        this.tcp.uncork();
      }
    }
  }

  /** Cuts off a peer that has not answered the last ping. */
  ping(): void {
    if (!this.answered) return this.socket.terminate();
    this.answered = false;
    this.socket.ping();
  }

  close(code: number, reason: string): void {
    if (!this.isOpen) return;
    // A longer reason would throw, and the protocol puts a client's own id in one.
    this.socket.close(code, Buffer.byteLength(reason) > LONGEST_REASON ? '' : reason);
    setTimeout(() => this.socket.terminate(), CLOSE_WAIT).unref();
  }

  private async drained(): Promise<void> {
    const wakeup = new Wakeup();
    this.waiting.add(wakeup);
    await wakeup.wait();
    this.waiting.delete(wakeup);
  }
}
