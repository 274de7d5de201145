-- Adds or updates each game's row in the list of games.
CREATE OR REPLACE FUNCTION put_listings(listings json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO game_listing
    (id, ruleset, status, is_public, joinable, competition_id, created_by, awaiting, summary, rated, ended_at,
    running_clock)
  SELECT id, ruleset, status, "isPublic", joinable, "competitionId", "createdBy", awaiting, summary, rated,
    CASE WHEN status IN ('finished', 'cancelled') THEN (summary->>'updatedAt')::timestamptz END,
    CASE WHEN status = 'active' THEN (summary->'clock'->>'secondsPerMove')::int END
  FROM json_to_recordset(listings) AS l(id text, ruleset text, status text, "isPublic" boolean,
    joinable boolean, "competitionId" text, "createdBy" text, awaiting text[], summary json, rated boolean)
  ON CONFLICT (id) DO UPDATE
  SET status = excluded.status, joinable = excluded.joinable, awaiting = excluded.awaiting, summary = excluded.summary,
    ended_at = excluded.ended_at, running_clock = excluded.running_clock;
END
$$;
