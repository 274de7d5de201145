-- Adds or updates the rows that say who plays in each game.
CREATE OR REPLACE FUNCTION put_participants(participants json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO game_player (game_id, player_id, status, invited, outcome, since)
  SELECT * FROM json_to_recordset(participants)
    AS p("gameId" text, "playerId" text, status text, invited boolean, outcome text, since timestamptz)
  ON CONFLICT (game_id, player_id) DO UPDATE
  SET status = excluded.status, invited = excluded.invited, outcome = excluded.outcome, since = excluded.since;
END
$$;
