CREATE TABLE "notice" (
  "audience" TEXT NOT NULL,
  "stream_id" TEXT NOT NULL,
  "type" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "position" BIGINT,
  "body" JSON NOT NULL,
  "tags" TEXT[],
  "kept_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "notice_pkey" PRIMARY KEY ("audience", "stream_id", "type", "subject")
);
CREATE INDEX "notice_audience_position_idx" ON "notice" ("audience", "position");

CREATE TABLE "notice_head" (
  "audience" TEXT NOT NULL,
  "position" BIGINT NOT NULL,
  "expired" BIGINT NOT NULL DEFAULT 0,
  CONSTRAINT "notice_head_pkey" PRIMARY KEY ("audience")
);

-- Null in a webhook that is older than this column. It is sent only the types that there were then.
ALTER TABLE "webhook" ADD COLUMN "types" TEXT[];

-- Keeps notices, as yet with no position. One with no player is public. One whose key is taken either replaces the
-- earlier one, or is dropped. Writers take keys in one order, so that they cannot deadlock.
CREATE FUNCTION keep_notices(notices json, replacing boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO notice (audience, stream_id, type, subject, body, tags, kept_at)
  SELECT COALESCE("playerId", 'public'), COALESCE(stream, n.notice->>'gameId'), n.notice->>'type',
    COALESCE(n.subject, ''), n.notice, n.tags, now()
  FROM json_to_recordset(notices) AS n("playerId" text, stream text, subject text, notice json, tags text[])
  -- A side that has left a plan is not told of its turn. The lock makes a withdrawal of that plan wait to see this move.
  WHERE (n.notice->>'type' <> 'your-turn'
      OR (SELECT true FROM plan WHERE game_id = n.notice->>'gameId' AND side = n.notice->>'side' FOR KEY SHARE) IS NULL)
    -- A conflict would lock the row even to leave it alone.
    AND (replacing OR (SELECT true FROM notice k WHERE (k.audience, k.stream_id, k.type, k.subject)
      = ("playerId", stream, n.notice->>'type', COALESCE(n.subject, ''))) IS NULL)
  ORDER BY 1, 2, 3, 4
  ON CONFLICT (audience, stream_id, type, subject)
  DO UPDATE SET position = NULL, body = excluded.body, kept_at = excluded.kept_at WHERE replacing;
END
$$;

-- Keeps notices, and adds a job for each webhook that wants one. True if it added any.
CREATE OR REPLACE FUNCTION add_deliveries(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  PERFORM keep_notices(notices, true);
  INSERT INTO job (id, kind, payload, run_at, owner)
  SELECT concat_ws(':', 'webhook', webhook.id, COALESCE(stream, notice->>'gameId'), notice->>'seq', notice->>'type', subject),
    'webhook', json_build_object('webhookId', webhook.id, 'notice', notice),
    (notice->>'at')::timestamptz, webhook.player_id
  FROM json_to_recordset(notices) AS n("playerId" text, stream text, subject text, notice json)
  JOIN webhook ON webhook.player_id = n."playerId"
  WHERE notice->>'type' = ANY (COALESCE(webhook.types, '{your-turn,invited,game-ended}'))
    AND (notice->>'type' <> 'your-turn'
      OR NOT EXISTS (SELECT FROM plan WHERE game_id = notice->>'gameId' AND side = notice->>'side'))
  ON CONFLICT DO NOTHING;
  RETURN FOUND;
END
$$;

-- Gives each audience's committed notices the positions that follow its head, and answers with each head and the time.
-- The head's row is locked until the commit, so positions become visible in order, however slowly a notice committed.
-- A position is at least the time in microseconds, so none is given out again after a backup is restored.
CREATE FUNCTION number_notices(audiences text[]) RETURNS json LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
  reader text;
  latest bigint;
BEGIN
  FOR reader IN
    SELECT a FROM unnest(audiences) AS a
    WHERE (SELECT true FROM notice WHERE audience = a AND position IS NULL LIMIT 1) ORDER BY a
  LOOP
    INSERT INTO notice_head (audience, position) VALUES (reader, 0)
    ON CONFLICT (audience) DO UPDATE SET position = notice_head.position
    RETURNING GREATEST(position, (extract(epoch FROM clock_timestamp()) * 1000000)::bigint) INTO latest;

    -- A locked row is being replaced, and is numbered once that commits.
    WITH unnumbered AS (
      SELECT stream_id, type, subject, body FROM notice WHERE audience = reader AND position IS NULL
      FOR UPDATE SKIP LOCKED
    ), ordered AS (
      SELECT stream_id, type, subject,
        row_number() OVER (ORDER BY body->>'at' COLLATE "C", stream_id, (body->>'seq')::int, type DESC, subject) AS place
      FROM unnumbered
    ), numbered AS (
      UPDATE notice n SET position = latest + place FROM ordered o
      WHERE (n.audience, n.stream_id, n.type, n.subject) = (reader, o.stream_id, o.type, o.subject)
      RETURNING n.position
    )
    UPDATE notice_head SET position = GREATEST(position, (SELECT max(position) FROM numbered)) WHERE audience = reader;
  END LOOP;

  RETURN json_build_object(
    'heads', (SELECT COALESCE(json_object_agg(audience, json_build_object('head', position, 'expired', expired)), '{}')
      FROM notice_head WHERE audience = ANY (audiences)),
    'now', (extract(epoch FROM clock_timestamp()) * 1000000)::bigint);
END
$$;

-- Deletes the notices that were kept before a time, for at most `most` audiences, and answers with how many those were.
-- They are numbered first, so that each head can say up to which position its notices are gone.
CREATE FUNCTION expire_notices(before timestamptz, most int) RETURNS int LANGUAGE plpgsql AS $$
DECLARE
  readers text[] := ARRAY(SELECT DISTINCT audience FROM notice WHERE kept_at < before ORDER BY audience LIMIT most);
  reader text;
BEGIN
  FOREACH reader IN ARRAY readers LOOP
    PERFORM number_notices(ARRAY[reader]);
    PERFORM FROM notice_head WHERE audience = reader FOR UPDATE;
    WITH gone AS (
      DELETE FROM notice WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM notice WHERE audience = reader AND position IS NOT NULL AND kept_at < before
        FOR UPDATE SKIP LOCKED))
      RETURNING position
    )
    UPDATE notice_head SET expired = GREATEST(expired, (SELECT max(position) FROM gone)) WHERE audience = reader;
  END LOOP;
  RETURN cardinality(readers);
END
$$;
