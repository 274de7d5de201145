-- What sets a game apart from a new one between two people. Empty for such a game, and for an id that is no game's.
-- It is worked out as notices are read or sent, so those that an earlier release stored are marked too.
CREATE OR REPLACE FUNCTION game_marks(game_id text) RETURNS text[] LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN COALESCE((
    SELECT array_remove(ARRAY[
      CASE WHEN held > 1 AND players = 1 THEN 'self-play' END,
      CASE WHEN summary->>'parent' IS NOT NULL THEN 'fork' END,
      CASE WHEN bots = seats THEN 'bots-only' END,
      CASE WHEN bots > 0 AND held > 0 THEN 'against-bot' END,
      (SELECT 'try' FROM game_try WHERE game_try.game_id = game_listing.id)
    ], NULL)
    FROM game_listing, LATERAL (
      SELECT count(*) AS seats, count(seat->>'bot') AS bots, count(seat->>'playerId') AS held,
        count(DISTINCT seat->>'playerId') AS players
      FROM json_array_elements(summary->'seats') AS seat
    ) AS counts
    WHERE id = game_marks.game_id), '{}');
END
$$;
