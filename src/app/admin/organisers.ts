import { z } from 'zod';
import * as setup from '../../competitions/setup.ts';
import { Actor } from '../competitions/changes/actor.ts';
import { commitEvenIfHidden, receiptSchema } from '../competitions/changes/commit.ts';
import { mutation } from '../operations/operation.ts';
import { byOperator, logAct, reasonInput } from './acts.ts';
import { contentSchema, contentWith } from './hiding.ts';

export const appointOrganiser = mutation({
  ...byOperator,
  name: 'appointOrganiser',
  summary: 'Appoint an organiser',
  description:
    "For a competition whose organisers have gone, even one that is archived or hidden. It shows in the competition's history.",
  route: { method: 'POST', path: '/v1/admin/competitions/{id}/organisers', id: 'competitionId' },
  input: z.strictObject({
    competitionId: z.string(),
    player: z.string().describe("A player's id, or `me`."),
    ...reasonInput,
  }),
  output: contentSchema,
  receipt: receiptSchema,
  async run(call, { competitionId, player, reason }) {
    const { app, caller, remember } = call;
    await commitEvenIfHidden(
      app,
      competitionId,
      async (competition) => {
        const { id: playerId } = await new Actor(app, competition, caller).player(player);
        const decision = setup.appointOrganiser(competition, caller.playerId, playerId);
        if (decision.length === 0) return { decision };
        const act = { action: 'organiser-appointed', playerId, subjectId: competitionId, reason } as const;
        return { decision, names: (db) => logAct(db, call, act) };
      },
      remember,
    );
    return contentWith(app.database.prisma, 'competition', competitionId);
  },
  repeat: ({ app }, { id }) => contentWith(app.database.prisma, 'competition', id),
});
