-- Keeps notices, and adds a job for each webhook that wants one. True if it added any.
CREATE OR REPLACE FUNCTION add_deliveries(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  PERFORM keep_notices(notices, true);
  INSERT INTO job (id, kind, payload, run_at, owner)
  SELECT concat_ws(':', 'webhook', webhook.id, COALESCE(stream, notice->>'gameId'), notice->>'seq', notice->>'type', subject),
    'webhook', json_build_object('webhookId', webhook.id, 'notice', notice),
    (notice->>'at')::timestamptz, webhook.player_id
  FROM json_to_recordset(notices) AS n("playerId" text, stream text, subject text, notice json)
  JOIN webhook ON webhook.player_id = n."playerId"
  WHERE notice->>'type' = ANY (COALESCE(webhook.types, '{your-turn,invited,game-ended}'))
    AND (notice->>'type' <> 'your-turn'
      OR NOT EXISTS (SELECT FROM plan WHERE game_id = notice->>'gameId' AND side = notice->>'side'))
  ON CONFLICT DO NOTHING;
  RETURN FOUND;
END
$$;
