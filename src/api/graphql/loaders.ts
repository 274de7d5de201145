import type { GraphQLResolveInfo } from 'graphql';
import type { App } from '../../app/app.ts';
import type { Call, Query } from '../../app/operations/operation.ts';
import { perform } from '../../app/operations/perform.ts';
import { batchingApp } from '../../app/relations/batching.ts';
import type { Fields } from '../../app/relations/relation.ts';
import { isHeavy } from '../http/readers.ts';
import type { Sender } from './sockets/sender.ts';

type Path = GraphQLResolveInfo['path'];

function textOf(path: Path | undefined): string {
  return path ? `${textOf(path.prev)}/${path.key}` : '';
}

/** What the fields of one reply share. A subscription has a new one for each message. */
export class Loaders {
  /** What its relations have cost so far. */
  spent = 0;
  private readonly inputs = new Map<string, Fields>();
  private readonly answers = new Map<string, Promise<unknown>>();
  private app: App | undefined;
  /** The heavy queries in hand, and the wait for their turn. */
  private turn: { readonly started: Promise<void>; readonly end: () => void; queries: number } | undefined;

  constructor(private readonly sender: Sender) {}

  get call(): Call {
    return { app: (this.app ??= batchingApp(this.sender.app)), caller: this.sender.caller };
  }

  /** Notes the input of the operation that answers a field, for the objects under it. */
  noteInput(path: Path, input: Fields): void {
    this.inputs.set(textOf(path), input);
  }

  /** The input of the nearest operation above a field. */
  inputAbove({ prev }: Path): Fields {
    return prev ? (this.inputs.get(textOf(prev)) ?? this.inputAbove(prev)) : {};
  }

  /** Performs a query once for each input. `beforeFirst` may throw, to refuse one that is not yet loaded. */
  load(query: Query, input: Fields, beforeFirst: () => void): Promise<unknown> {
    const key = JSON.stringify([query.name, input]);
    const known = this.answers.get(key);
    if (known) return known;
    beforeFirst();
    const { app, caller } = this.call;
    const work = (): Promise<unknown> => perform(app, query, { caller, input });
    const answer = isHeavy(query) ? this.inSharedTurn(query, work) : work();
    this.answers.set(key, answer);
    return answer;
  }

  /** Forgets what was loaded, since a mutation may have changed it. */
  clear(): void {
    this.answers.clear();
    this.app = undefined;
  }

  /** A turn for each heavy query would run them two at a time, and so keep them from sharing statements. */
  private async inSharedTurn(query: Query, work: () => Promise<unknown>): Promise<unknown> {
    const turn = (this.turn ??= this.takeTurn(query));
    turn.queries++;
    try {
      await turn.started;
      return await work();
    } finally {
      if (--turn.queries === 0) {
        this.turn = undefined;
        turn.end();
      }
    }
  }

  private takeTurn(query: Query): NonNullable<Loaders['turn']> {
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => (end = resolve));
    const started = new Promise<void>((start, refuse) => {
      const hold = (): Promise<void> => {
        start();
        return ended;
      };
      this.sender.readers.inTurn(query, this.sender, hold).catch(refuse);
    });
    return { started, end, queries: 0 };
  }
}

/** What every resolver is given. */
export interface Context {
  readonly sender: Sender;
  readonly loaders: Loaders;
}

export function contextOf(sender: Sender): Context {
  return { sender, loaders: new Loaders(sender) };
}
