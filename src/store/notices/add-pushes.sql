-- Adds a job for each notice that is worth a push, and each of its player's browsers. True if it added any.
-- The id leaves out the notice's subject, so that a season's fixtures are one push and not forty.
CREATE OR REPLACE FUNCTION add_pushes(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job (id, kind, payload, run_at, owner)
  SELECT concat_ws(':', 'push', browser.id, stream, notice->>'seq', notice->>'type'),
    'push', json_build_object('subscriptionId', browser.id, 'notice', notice),
    (notice->>'at')::timestamptz, browser.player_id
  FROM json_to_recordset(notices) AS n("playerId" text, stream text, notice json)
  JOIN push_subscription browser ON browser.player_id = n."playerId"
  WHERE notice->>'type' IN ('your-turn', 'clock-low', 'invited', 'competition-invitation', 'paired')
  ON CONFLICT DO NOTHING;
  RETURN FOUND;
END
$$;
