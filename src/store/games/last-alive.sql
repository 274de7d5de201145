-- The latest time at which the service is known to have taken moves, or null if no clock is running. `last_beat` is the
-- asking instance's own, which may not have been written. There is no heartbeat until a clock runs, or in data from
-- before there were heartbeats, and then the latest move in a game with a clock stands in for it.
CREATE OR REPLACE FUNCTION last_alive(last_beat timestamptz) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
DECLARE
  written timestamptz := COALESCE(
    (SELECT at FROM heartbeat),
    (SELECT max((summary->>'updatedAt')::timestamptz) FROM game_listing WHERE running_clock IS NOT NULL));
BEGIN
  RETURN CASE WHEN written IS NOT NULL THEN GREATEST(written, last_beat) END;
END
$$;
