import type { Queries } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { json } from '../json.ts';

const { sql } = Prisma;

/**
 * How to do each act again, to the subjects in `done`. An act that relaxes something must be later than what it
 * relaxes, so that a file that is out of date cannot undo what the backup knows.
 */
const REPLAYS = {
  'token-revoked': sql`DELETE FROM token USING done WHERE id = subject`,
  'sign-in-code-ended': sql`DELETE FROM sign_in_code USING done WHERE id = subject`,
  'passkey-removed': sql`DELETE FROM passkey USING done WHERE id = subject`,
  'webhook-deleted': sql`DELETE FROM webhook USING done WHERE id = subject`,
  'push-subscription-deleted': sql`DELETE FROM push_subscription USING done WHERE id = subject`,
  'invitation-revoked': sql`DELETE FROM signup_invitation USING done WHERE id = subject`,
  'player-suspended': sql`UPDATE player SET suspended_at = at FROM done WHERE id = subject AND suspended_at IS NULL`,
  'suspension-ended': sql`UPDATE player SET suspended_at = NULL FROM done WHERE id = subject AND suspended_at <= at`,
  'scenario-withdrawn': sql`UPDATE scenario SET withdrawn_at = at FROM done WHERE id = subject AND withdrawn_at IS NULL`,
  'scenario-hidden': sql`
    INSERT INTO hidden (id, kind, hidden_at) SELECT id, 'scenario', at FROM done JOIN scenario ON id = subject
    ON CONFLICT DO NOTHING`,
  'competition-hidden': sql`
    INSERT INTO hidden (id, kind, hidden_at)
    SELECT subject, 'competition', at FROM done JOIN competition_name ON competition_id = subject
    ON CONFLICT DO NOTHING`,
  'shown-again': sql`DELETE FROM hidden USING done WHERE id = subject AND hidden_at <= at`,
  'key-retired': sql`UPDATE signing_key SET private_key = NULL FROM done WHERE id = subject AND private_key IS NOT NULL`,
  'key-removed': sql`DELETE FROM signing_key USING done WHERE id = subject`,
  'description-erased': sql`
    DELETE FROM competition_description USING done
    WHERE competition_id = subject AND NOT EXISTS (
      SELECT FROM event WHERE stream_id = stream_key(competition_id) AND type = 'competition-described' AND event.at > done.at)`,
  // A guest may be given a new name after the old one is erased.
  'guest-name-erased': sql`
    DELETE FROM guest_name USING done
    WHERE competition_id || '/' || regexp_replace(entrant_id, '^.*/', '') = subject AND NOT EXISTS (
      SELECT FROM event WHERE stream_id = stream_key(competition_id) AND type = 'entrant-renamed'
        AND data->>'entrant' = split_part(subject, '/', 2) AND event.at > done.at)`,
  // After an earlier restore, a later event may have taken the same `seq`.
  'entrant-text-erased': sql`
    DELETE FROM entrant_text erased USING done
    WHERE competition_id || '/' || erased.seq = subject AND NOT EXISTS (
      SELECT FROM event WHERE stream_id = stream_key(competition_id) AND event.seq = erased.seq AND event.at > done.at)`,
};

export type ReplayedInSql = keyof typeof REPLAYS;

export function isReplayedInSql(act: string): act is ReplayedInSql {
  return act in REPLAYS;
}

/** Does one kind of act again, and says how many rows that changed. */
export function replayAct(
  db: Queries,
  act: ReplayedInSql,
  done: readonly { readonly subject: string; readonly at: string }[],
): Promise<number> {
  return db.$executeRaw`
    WITH done AS (SELECT * FROM json_to_recordset(${json(done)}) AS d(subject text, at timestamptz)) ${REPLAYS[act]}`;
}
