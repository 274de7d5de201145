-- The first steps from a position on, and the ratings that their players and `players` had before it. It is one
-- statement, so all of its answer is of one version.
CREATE OR REPLACE FUNCTION read_rating_window(start text, size int, players text[]) RETURNS json LANGUAGE plpgsql STABLE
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
