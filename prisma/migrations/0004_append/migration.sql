-- Every command is stored by append_events. As one statement it took as long to plan as to run. A function keeps its
-- plans, and unlike a prepared statement it passes a transaction pooler. Each argument is a JSON array of rows.

CREATE FUNCTION put_listings(listings json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO game_listing (id, ruleset, status, is_public, joinable, competition_id, created_by, awaiting, summary)
  SELECT * FROM json_to_recordset(listings) AS l(id text, ruleset text, status text, "isPublic" boolean,
    joinable boolean, "competitionId" text, "createdBy" text, awaiting text[], summary json)
  ON CONFLICT (id) DO UPDATE
  SET status = excluded.status, joinable = excluded.joinable, awaiting = excluded.awaiting, summary = excluded.summary;
END
$$;

CREATE FUNCTION put_participants(participants json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO game_player (game_id, player_id, status, invited, outcome, since)
  SELECT * FROM json_to_recordset(participants)
    AS p("gameId" text, "playerId" text, status text, invited boolean, outcome text, since timestamptz)
  ON CONFLICT (game_id, player_id) DO UPDATE
  SET status = excluded.status, invited = excluded.invited, outcome = excluded.outcome, since = excluded.since;
END
$$;

-- Adding a job that is already there only makes it due.
CREATE FUNCTION add_jobs(jobs json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job (id, kind, payload, run_at, watches)
  SELECT * FROM json_to_recordset(jobs) AS j(id text, kind text, payload json, "runAt" timestamptz, watches text)
  ON CONFLICT (id) DO UPDATE SET run_at = LEAST(job.run_at, excluded.run_at), wakings = job.wakings + 1;
END
$$;

-- A job for each notice and each webhook of its player. A side that has left a plan is not told of its turn.
-- True if it added any.
CREATE FUNCTION add_deliveries(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job (id, kind, payload, run_at)
  SELECT concat_ws(':', 'webhook', webhook.id, notice->>'gameId', notice->>'seq', notice->>'type'), 'webhook',
    json_build_object('webhookId', webhook.id, 'notice', notice), (notice->>'at')::timestamptz
  FROM json_to_recordset(notices) AS n("playerId" text, notice json)
  JOIN webhook ON webhook.player_id = n."playerId"
  WHERE notice->>'type' <> 'your-turn'
    OR NOT EXISTS (SELECT FROM plan WHERE game_id = notice->>'gameId' AND side = notice->>'side')
  ON CONFLICT DO NOTHING;
  RETURN FOUND;
END
$$;

CREATE FUNCTION of_streams(items json, streams text[]) RETURNS json LANGUAGE plpgsql AS $$
BEGIN
  RETURN (SELECT json_agg(item) FROM json_array_elements(items) AS item WHERE item->>'stream' = ANY (streams));
END
$$;

-- Stores the rows of each stream whose head is as `heads` says, and whose request key is new. Every row names its
-- `stream`. It answers with the streams that it refused and why, and whether any job fell due.
-- A plan is kept while its tables grow, so it must use their indexes even if they were empty when it was made.
CREATE FUNCTION append_events(
  heads json, events json, seeds json, listings json, participants json, jobs json, notices json
) RETURNS json LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  refused json;
  accepted text[];
  jobs_due boolean;
BEGIN
  WITH judged AS MATERIALIZED (
    SELECT stream, CASE
      WHEN (SELECT true FROM request_key WHERE caller = h.caller AND key = h.key) THEN 'key-taken'
      WHEN (SELECT hash FROM event WHERE stream_id = h.stream ORDER BY seq DESC LIMIT 1)
        IS DISTINCT FROM h.previous THEN 'behind' END AS refusal
    FROM json_to_recordset(heads) AS h(stream text, previous text, caller text, key text)
  )
  SELECT json_agg(judged) FILTER (WHERE refusal IS NOT NULL), array_agg(stream) FILTER (WHERE refusal IS NULL)
  INTO refused, accepted FROM judged;

  IF refused IS NOT NULL THEN
    heads := of_streams(heads, accepted);
    events := of_streams(events, accepted);
    seeds := of_streams(seeds, accepted);
    listings := of_streams(listings, accepted);
    participants := of_streams(participants, accepted);
    jobs := of_streams(jobs, accepted);
    notices := of_streams(notices, accepted);
  END IF;

  -- Events go first: their key settles a race, and a lock on their table holds up an append before it has any other.
  INSERT INTO event (stream_id, seq, type, at, data, sealed, secret, hash)
  SELECT * FROM json_to_recordset(events)
    AS e(stream text, seq int, type text, at timestamptz, data json, sealed text, secret json, hash text);

  INSERT INTO request_key (caller, key, fingerprint, receipt, created_at)
  SELECT * FROM json_to_recordset(heads) AS h(caller text, key text, fingerprint text, receipt json, at timestamptz)
  WHERE key IS NOT NULL;

  IF seeds IS NOT NULL THEN
    INSERT INTO seed (stream_id, seed) SELECT * FROM json_to_recordset(seeds) AS s(stream text, seed text);
  END IF;
  IF listings IS NOT NULL THEN PERFORM put_listings(listings); END IF;
  IF participants IS NOT NULL THEN PERFORM put_participants(participants); END IF;

  UPDATE job SET run_at = LEAST(run_at, at), wakings = wakings + 1
  FROM json_to_recordset(heads) AS h(stream text, at timestamptz)
  WHERE watches = stream AND watches = ANY (accepted);
  jobs_due := FOUND;
  IF jobs IS NOT NULL THEN
    PERFORM add_jobs(jobs);
    jobs_due := true;
  END IF;
  IF notices IS NOT NULL THEN
    IF add_deliveries(notices) THEN jobs_due := true; END IF;
  END IF;

  RETURN json_build_object('refused', COALESCE(refused, '[]'), 'jobsDue', jobs_due);
END
$$;
