-- The embedded database stores a long append in parts. Until the last is in, a row here hides the others.
CREATE TABLE "open_append" (
  "stream_id" UUID NOT NULL,
  "first_seq" INTEGER NOT NULL,
  CONSTRAINT "open_append_pkey" PRIMARY KEY ("stream_id")
);

-- One row, which counts the changes to ratings. Its lock gives them one writer at a time.
CREATE TABLE "rating_version" (
  "version" BIGINT NOT NULL,
  "id" BOOLEAN NOT NULL DEFAULT true,
  CONSTRAINT "rating_version_pkey" PRIMARY KEY ("id")
);

-- The first steps from a position on, and the ratings that their players and `players` had before it. It is one
-- statement, so all of its answer is of one version.
CREATE FUNCTION read_rating_window(start text, size int, players text[]) RETURNS json LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
BEGIN
  RETURN (
    WITH steps AS MATERIALIZED (
      SELECT position, player_id AS "playerId", stream_id AS "streamId", match_id AS "matchId",
        opponent_id AS "opponentId", score, rating, deviation, volatility
      FROM rating_step WHERE position >= start ORDER BY position LIMIT size
    ), earlier AS (
      SELECT latest.* FROM (SELECT "playerId" AS id FROM steps UNION SELECT unnest(players)) AS asked,
      LATERAL (
        SELECT player_id AS "playerId", rating, deviation, volatility
        FROM rating_step WHERE player_id = asked.id AND position < start ORDER BY position DESC LIMIT 1) latest
    )
    SELECT json_build_object(
      'version', COALESCE((SELECT version FROM rating_version WHERE id), 0),
      'steps', (SELECT COALESCE(json_agg(steps ORDER BY position), '[]') FROM steps),
      'before', (SELECT COALESCE(json_agg(earlier), '[]') FROM earlier)));
END
$$;

-- Replaces some steps, sets their players' ratings to their last steps, and adds to their records. It stores nothing,
-- and answers false, if ratings have changed since version `seen`, or `stream` has moved on from the hash `head`.
CREATE FUNCTION put_rating_steps(
  seen bigint, stream text, head text, removed json, added json, records json, settled_deviation float8
) RETURNS boolean LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET jit = off AS $$
BEGIN
  INSERT INTO rating_version AS v (version) VALUES (seen + 1)
  ON CONFLICT (id) DO UPDATE SET version = excluded.version WHERE v.version = seen;
  IF NOT FOUND THEN RETURN false; END IF;
  IF head <> (
    SELECT encode(hash, 'hex') FROM event
    WHERE stream_id = stream_key(stream)
      AND seq < COALESCE((SELECT first_seq FROM open_append WHERE stream_id = stream_key(stream)), 2147483647)
    ORDER BY seq DESC LIMIT 1
  ) THEN RETURN false; END IF;

  DELETE FROM rating_step WHERE ctid = ANY (ARRAY(
    SELECT (SELECT ctid FROM rating_step WHERE position = r.position AND player_id = r."playerId")
    FROM json_to_recordset(removed) AS r(position text, "playerId" text)));
  INSERT INTO rating_step (position, player_id, stream_id, match_id, opponent_id, score, rating, deviation, volatility)
  SELECT * FROM json_to_recordset(added) AS s(position text, "playerId" text, "streamId" text, "matchId" text,
    "opponentId" text, score float8, rating float8, deviation float8, volatility float8);

  WITH changed AS MATERIALIZED (
    SELECT c.*, rating, deviation, volatility
    FROM json_to_recordset(records) AS c("playerId" text, won int, drawn int, lost int)
    LEFT JOIN LATERAL (SELECT * FROM rating_step WHERE player_id = "playerId" ORDER BY position DESC LIMIT 1) latest ON true
  ), unrated AS (
    DELETE FROM rating WHERE player_id = ANY (ARRAY(SELECT "playerId" FROM changed WHERE changed.rating IS NULL))
  )
  INSERT INTO rating AS r (player_id, rating, deviation, volatility, provisional, won, drawn, lost)
  SELECT "playerId", rating, deviation, volatility, deviation > settled_deviation, won, drawn, lost
  FROM changed WHERE rating IS NOT NULL
  ON CONFLICT (player_id) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
    volatility = excluded.volatility, provisional = excluded.provisional,
    won = r.won + excluded.won, drawn = r.drawn + excluded.drawn, lost = r.lost + excluded.lost
  WHERE (r.rating, r.deviation, r.volatility, 0, 0, 0)
    <> (excluded.rating, excluded.deviation, excluded.volatility, excluded.won, excluded.drawn, excluded.lost);
  RETURN true;
END
$$;

-- A request key is the start of a hash. Format 1 stored the whole hash, which is found by that start.
CREATE OR REPLACE FUNCTION append_events(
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
      WHEN (SELECT true FROM request_key
        WHERE caller = h.caller AND key BETWEEN decode(h.key, 'hex') AND decode(rpad(h.key, 64, 'f'), 'hex')
        LIMIT 1) THEN 'key-taken'
      WHEN (SELECT hash FROM event WHERE stream_id = h.stream::uuid ORDER BY seq DESC LIMIT 1)
        IS DISTINCT FROM decode(h.previous, 'hex') THEN 'behind' END AS refusal
    FROM json_to_recordset(heads) AS h(stream text, previous text, caller uuid, key text)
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
  SELECT stream, seq, type, at, data, decode(sealed, 'hex'), secret, decode(hash, 'hex') FROM json_to_recordset(events)
    AS e(stream uuid, seq int, type text, at timestamptz, data json, sealed text, secret json, hash text);

  INSERT INTO request_key (caller, key, fingerprint, receipt, created_at)
  SELECT caller, decode(key, 'hex'), decode(fingerprint, 'hex'), receipt, at
  FROM json_to_recordset(heads) AS h(caller uuid, key text, fingerprint text, receipt json, at timestamptz)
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
