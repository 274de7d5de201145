-- Replaces some steps, sets their players' ratings to their last steps, and adds to their records. It stores nothing,
-- and answers false, if ratings have changed since version `seen`, or `stream` has moved on from the hash `head`.
CREATE OR REPLACE FUNCTION put_rating_steps(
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
