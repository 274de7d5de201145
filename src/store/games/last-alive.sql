-- The latest time at which the service is known to have taken moves. There is no heartbeat until a clock runs, or in
-- data from before there were heartbeats, and then the latest move in a game with a clock stands in for it.
CREATE OR REPLACE FUNCTION last_alive() RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN COALESCE(
    (SELECT at FROM heartbeat),
    (SELECT max((summary->>'updatedAt')::timestamptz)
     FROM job JOIN game_listing ON game_listing.id = payload->>'gameId' WHERE kind = 'timeout'));
END
$$;
