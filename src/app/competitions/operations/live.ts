import { z } from 'zod';
import type { Competition } from '../../../competitions/competition.ts';
import type { App } from '../../app.ts';
import { subscription, type Answer, type Feed, type Subscription } from '../../operations/operation.ts';
import type { StreamUpdate } from '../../streams/followers.ts';
import { competitionIdInput, under } from '../changes/change.ts';

interface Live<Output extends z.ZodType> extends Pick<
  Subscription,
  'name' | 'tag' | 'summary' | 'description' | 'cost'
> {
  readonly path: string;
  readonly output: Output;
  present(app: App, competition: Competition): Promise<Answer<z.output<Output>>>;
}

/** Declares a subscription that sends a whole view at once, and again whenever it differs. */
export function live<Output extends z.ZodType>({ path, present, ...declared }: Live<Output>): Subscription {
  type View = Answer<z.output<Output>>;
  const render = async (app: App, competition: Competition): Promise<{ view: View; text: string }> => {
    const view = await present(app, competition);
    return { view, text: JSON.stringify(view) };
  };
  // Each update is rendered once, for all of the competition's subscribers.
  const rendered = new WeakMap<StreamUpdate<Competition>, ReturnType<typeof render>>();

  async function* feed(
    app: App,
    start: Competition,
    first: Awaited<ReturnType<typeof render>>,
    signal: AbortSignal,
  ): Feed<View> {
    yield [first.view];
    let sent = { seq: start.head.seq, text: first.text };
    for await (const update of app.competitions.follow(start, sent.seq, signal)) {
      if (update.state.status === 'deleted') return;
      const { seq } = update.state.head;
      if (seq === sent.seq) continue;
      const rendering = rendered.get(update) ?? render(app, update.state);
      rendered.set(update, rendering);
      const { view, text } = await rendering;
      if (text !== sent.text) yield [view];
      sent = { seq, text };
    }
  }

  return subscription({
    ...declared,
    access: 'anyone',
    route: under('GET', path),
    input: z.strictObject(competitionIdInput),
    async open({ app }, { competitionId }, signal) {
      const competition = await app.competitions.load(competitionId);
      return feed(app, competition, await render(app, competition), signal);
    },
  });
}
