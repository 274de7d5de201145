import type { VNode } from 'preact';
import type { Schemas } from '../../client/index.ts';
import { signInLink } from '../account/sign-in.tsx';
import { LastUsed } from '../account/tokens.tsx';
import { nameOf } from '../parts/words.ts';
import { playerCalled } from '../players/name-field.tsx';
import { useSession } from '../shell/session.tsx';
import { Act } from './act.tsx';

export function PlayerRow({ player }: { player: Schemas['AdminPlayer'] }): VNode {
  const { api, player: me } = useSession();
  const { id: playerId, name, suspendedAt, lastSeenAt, operator } = player;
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
        subject={name}
        label="Rename"
        asks="New name"
        effect="It changes everywhere. They cannot change it for 30 days, or ever take back the old one."
        run={(answers) => api.renamePlayer({ playerId, ...answers })}
      />
      {suspendedAt ? (
        <Act
          subject={name}
          label="Restore"
          effect="Their tokens and webhooks work again."
          run={({ reason }) => api.restorePlayer({ playerId, reason })}
        />
      ) : (
        <Act
          subject={name}
          label="Make a sign-in link"
          effect="Whoever opens it within a day is signed in as this player for a week, so be sure who is asking. The player gets a notice of it."
          run={async ({ reason }) => signInLink((await api.createSignInLinkFor({ playerId, reason })).code)}
        />
      )}
      {!suspendedAt && playerId !== me?.id && (
        <Act
          subject={name}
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
}

export function ContentRow({ kind, content: { id, name, owners, hiddenAt } }: ContentProps): VNode {
  const { api } = useSession();
  return (
    <>
      <div class="grow">
        {hiddenAt ? (
          <>
            <b>{name}</b> <span class="tag urgent">Hidden</span>
          </>
        ) : (
          <a href={`/${kind.toLowerCase()}s/${id}`}>{name}</a>
        )}
        <p class="soft small">{owners.map(nameOf).join(', ')}</p>
      </div>
      {kind === 'Competition' && (
        <Act
          subject={name}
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
          subject={name}
          label="Show again"
          effect="It comes back whole."
          run={({ reason }) => api[`restore${kind}`]({ id, reason })}
        />
      ) : (
        <Act
          subject={name}
          label="Hide"
          effect={`Nobody can find or read ${kind === 'Scenario' ? 'any version of it' : 'it'}. Its games play on.`}
          run={({ reason }) => api[`hide${kind}`]({ id, reason })}
        />
      )}
    </>
  );
}
