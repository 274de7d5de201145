-- A job's owner is the player whose share of the slots it uses.
ALTER TABLE "job" ADD COLUMN "owner" TEXT NOT NULL DEFAULT '';
UPDATE job SET owner = webhook.player_id FROM webhook WHERE kind = 'webhook' AND webhook.id = payload->>'webhookId';
DROP INDEX "job_kind_run_at_idx";
CREATE INDEX "job_kind_owner_run_at_idx" ON "job" ("kind", "owner", "run_at");

-- Adding a job that is already there only makes it due.
CREATE OR REPLACE FUNCTION add_jobs(jobs json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job (id, kind, payload, run_at, watches, owner)
  SELECT id, kind, payload, "runAt", watches, COALESCE(owner, '')
  FROM json_to_recordset(jobs) AS j(id text, kind text, payload json, "runAt" timestamptz, watches text, owner text)
  ON CONFLICT (id) DO UPDATE SET run_at = LEAST(job.run_at, excluded.run_at), wakings = job.wakings + 1;
END
$$;

-- A job for each notice and each webhook of its player. A side that has left a plan is not told of its turn.
-- True if it added any.
CREATE OR REPLACE FUNCTION add_deliveries(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job (id, kind, payload, run_at, owner)
  SELECT concat_ws(':', 'webhook', webhook.id, notice->>'gameId', notice->>'seq', notice->>'type'), 'webhook',
    json_build_object('webhookId', webhook.id, 'notice', notice), (notice->>'at')::timestamptz, webhook.player_id
  FROM json_to_recordset(notices) AS n("playerId" text, notice json)
  JOIN webhook ON webhook.player_id = n."playerId"
  WHERE notice->>'type' <> 'your-turn'
    OR NOT EXISTS (SELECT FROM plan WHERE game_id = notice->>'gameId' AND side = notice->>'side')
  ON CONFLICT DO NOTHING;
  RETURN FOUND;
END
$$;

CREATE TABLE "heartbeat" (
  "id" TEXT NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "heartbeat_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "outage" (
  "id" TEXT NOT NULL,
  "started_at" TIMESTAMPTZ(3) NOT NULL,
  "ended_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "outage_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "outage_ended_at_idx" ON "outage" ("ended_at");

-- The latest time at which the service is known to have taken moves. There is no heartbeat until a clock runs, or in
-- data from before there were heartbeats, and then the latest move in a game with a clock stands in for it.
CREATE FUNCTION last_alive() RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN COALESCE(
    (SELECT at FROM heartbeat),
    (SELECT max((summary->>'updatedAt')::timestamptz)
     FROM job JOIN game_listing ON game_listing.id = payload->>'gameId' WHERE kind = 'timeout'));
END
$$;

-- Records that the service can take a move at `moment`. A silence longer than `tolerance` before it is an outage.
-- So is the time since `failing_since`, up to `tolerance`, since other instances were serving before that.
CREATE FUNCTION beat(moment timestamptz, tolerance interval, failing_since timestamptz, outage_id text)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  alive timestamptz;
  lost_since timestamptz;
BEGIN
  -- An append takes this lock, so whatever holds up moves holds up the heartbeat too.
  LOCK TABLE event IN ROW EXCLUSIVE MODE;
  IF NOT EXISTS (SELECT FROM job WHERE kind = 'timeout') THEN
    DELETE FROM heartbeat;
    RETURN;
  END IF;

  PERFORM FROM heartbeat FOR UPDATE;
  alive := last_alive();
  IF moment - alive > tolerance THEN
    -- The last beat may have been sent just after the outage began, and stored only now.
    lost_since := LEAST(alive, GREATEST(COALESCE(failing_since, alive), alive - tolerance));
  ELSIF failing_since IS NOT NULL THEN
    lost_since := GREATEST(failing_since, moment - tolerance);
  END IF;
  IF lost_since < moment THEN
    INSERT INTO outage (id, started_at, ended_at) VALUES (outage_id, lost_since, moment);
  END IF;

  -- Beats arrive a little out of order. One that is far ahead came from a system clock that has since been put right.
  INSERT INTO heartbeat (id, at) VALUES ('service', moment)
  ON CONFLICT (id) DO UPDATE SET at = moment WHERE heartbeat.at NOT BETWEEN moment AND moment + interval '1 hour';
END
$$;
