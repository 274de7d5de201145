import { z } from 'zod';
import type { EventsOrRefusal } from '../../../competitions/refusal.ts';
import { mutation, type Answer, type Mutation, type Route } from '../../operations/operation.ts';
import { forbidden } from '../../operations/problem.ts';
import { Actor } from './actor.ts';
import { commit, recall, receiptSchema, type Intent, type Moment } from './commit.ts';

export const competitionIdInput = { competitionId: z.string() };

/** A route under one competition. */
export function under(method: Route['method'], path: string, more: Partial<Route> = {}): Route {
  return { method, path: `/v1/competitions/{id}${path}`, id: 'competitionId', ...more };
}

const EITHER = 'An organiser needs the `organise` scope, and an entrant the `play` scope.';

interface Change<Input extends z.ZodObject, Output extends z.ZodType> extends Pick<
  Mutation,
  'name' | 'tag' | 'summary' | 'description' | 'route' | 'cost'
> {
  /** With `either`, `decide` must check that a caller who is not an organiser is the right entrant. */
  readonly by: 'organiser' | 'entrant' | 'either';
  readonly input: Input;
  readonly output: Output;
  decide(actor: Actor, input: z.output<Input>): EventsOrRefusal | Intent | Promise<EventsOrRefusal | Intent>;
  present(
    moment: Moment,
    input: z.output<Input>,
  ): Answer<z.output<Output>> | Promise<Answer<z.output<Output>>>;
}

/**
 * Declares an operation that changes one competition. A retry returns the competition as it was after the first
 * attempt.
 */
export function change<
  Input extends z.ZodObject & z.ZodType<{ competitionId: string }>,
  Output extends z.ZodType,
>({ by, decide, present, ...declared }: Change<Input, Output>): Mutation {
  const { description = '' } = declared;
  return mutation({
    ...declared,
    ...(by === 'either' && { description: `${description} ${EITHER}`.trim() }),
    access: ({ organiser: 'organise', entrant: 'play', either: 'read' } as const)[by],
    receipt: receiptSchema,
    async run({ app, caller, remember }, input) {
      if (!caller.scopes.some((scope) => scope === 'play' || scope === 'organise'))
        throw forbidden(EITHER.replaceAll('`', '"'));
      const moment = await commit(
        app,
        input.competitionId,
        async (competition) => {
          const actor = new Actor(app, competition, caller);
          if (by === 'organiser') actor.requireOrganiser();
          const intent = await decide(actor, input);
          return 'decision' in intent ? intent : { decision: intent };
        },
        remember,
      );
      return present(moment, input);
    },
    repeat: async ({ app }, receipt, input) => present(await recall(app, receipt), input),
  });
}
