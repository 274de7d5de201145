import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { signInLink } from '../account/sign-in.tsx';
import { LastUsed } from '../account/tokens.tsx';
import { nameOf } from '../parts/words.ts';
import { playerCalled } from '../players/name-field.tsx';
import { useSession } from '../shell/session.tsx';
import { Act } from './act.tsx';

export function PlayerRow({ player, onDone }: { player: Schemas['AdminPlayer']; onDone: () => void }): VNode {
  const { api, player: me } = useSession();
  const { id: playerId, name, suspendedAt, lastSeenAt, operator } = player;
  const on = { subject: name, onDone };
  return (
    <>
      <div class="grow">
        <a href={`/players/${playerId}`}>{name}</a> {suspendedAt && <span class="tag urgent">Suspended</span>}{' '}
        {operator && <span class="tag">Operator</span>}
        <p class="soft small">
          <LastUsed at={lastSeenAt} />
        </p>
      </div>
      <Act
        {...on}
        label="Rename"
        asks="New name"
        effect="It changes everywhere. They cannot change it for 30 days, or ever take back the old one."
        run={(answers) => api.renamePlayer({ playerId, ...answers })}
      />
      {suspendedAt ? (
        <Act
          {...on}
          label="Restore"
          effect="Their tokens and webhooks work again."
          run={({ reason }) => api.restorePlayer({ playerId, reason })}
        />
      ) : (
        <Act
          {...on}
          label="Make a sign-in link"
          effect="Whoever opens it within a day is signed in as this player for a week, so be sure who is asking. The player gets a notice of it."
          run={async ({ reason }) => signInLink((await api.createSignInLinkFor({ playerId, reason })).code)}
        />
      )}
      {!suspendedAt && playerId !== me?.id && (
        <Act
          {...on}
          label="Suspend"
          effect="Their tokens, streams and webhooks stop at once. Their clocks still run."
          run={({ reason }) => api.suspendPlayer({ playerId, reason })}
        />
      )}
    </>
  );
}

interface ContentProps {
  readonly kind: 'Scenario' | 'Competition';
  readonly content: Schemas['AdminContent'];
  readonly onDone: () => void;
}

export function ContentRow({ kind, content: { id, name, owners, hiddenAt }, onDone }: ContentProps): VNode {
  const { api } = useSession();
  const on = { subject: name, onDone };
  return (
    <>
      <div class="grow">
        <b>{name}</b> {hiddenAt && <span class="tag urgent">Hidden</span>}
        <p class="soft small">{owners.map(nameOf).join(', ')}</p>
      </div>
      {kind === 'Competition' && (
        <Act
          {...on}
          label="Appoint an organiser"
          asks="Their name"
          effect="It shows in the competition's history."
          run={async ({ name, reason }) =>
            api.appointOrganiser({ competitionId: id, player: await playerCalled(api, name), reason })
          }
        />
      )}
      {hiddenAt ? (
        <Act
          {...on}
          label="Show again"
          effect="It comes back whole."
          run={({ reason }) => api[`restore${kind}`]({ id, reason })}
        />
      ) : (
        <Act
          {...on}
          label="Hide"
          effect={`Nobody can find or read ${kind === 'Scenario' ? 'any version of it' : 'it'}. Its games play on.`}
          run={({ reason }) => api[`hide${kind}`]({ id, reason })}
        />
      )}
    </>
  );
}
