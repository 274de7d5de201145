-- Adds a job for each notice and each webhook that wants it. True if it added any.
-- The id holds the time, since after a restore a new notice can have the `seq` of one that the receiver has seen.
CREATE OR REPLACE FUNCTION add_deliveries(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job (id, kind, payload, run_at, owner)
  SELECT concat_ws(':', 'webhook', webhook.id, stream, notice->>'seq', notice->>'type', subject, notice->>'at'),
    'webhook', json_build_object('webhookId', webhook.id, 'notice', notice),
    (notice->>'at')::timestamptz, webhook.player_id
  FROM json_to_recordset(notices) AS n("playerId" text, stream text, subject text, notice json)
  JOIN webhook ON webhook.player_id = n."playerId"
  WHERE notice->>'type' = ANY (webhook.types)
    AND (COALESCE(cardinality(webhook.exclude), 0) = 0 OR NOT game_marks(notice->>'gameId') && webhook.exclude)
    -- A job in a restored backup can give its notices again, and those may have been sent already.
    AND NOT EXISTS (
      SELECT FROM notice told
      WHERE (told.audience, told.stream_id, told.type) = (webhook.player_id, 'account', 'service-restored')
        AND (told.body->>'at')::timestamptz > (n.notice->>'at')::timestamptz)
  ON CONFLICT DO NOTHING;
  RETURN FOUND;
END
$$;
