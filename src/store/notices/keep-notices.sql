-- Keeps notices, as yet with no position. One with no player is public. One whose key is taken either replaces the
-- earlier one, or is dropped. Writers take keys in one order, so that they cannot deadlock.
CREATE OR REPLACE FUNCTION keep_notices(notices json, replacing boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO notice (audience, stream_id, type, subject, body, tags, kept_at)
  SELECT COALESCE("playerId", 'public'), stream, n.notice->>'type',
    COALESCE(n.subject, ''), n.notice, n.tags, now()
  FROM json_to_recordset(notices) AS n("playerId" text, stream text, subject text, notice json, tags text[])
  -- A conflict would lock the row even to leave it alone.
  WHERE replacing OR (SELECT true FROM notice k WHERE (k.audience, k.stream_id, k.type, k.subject)
    = ("playerId", stream, n.notice->>'type', COALESCE(n.subject, ''))) IS NULL
  ORDER BY 1, 2, 3, 4
  ON CONFLICT (audience, stream_id, type, subject)
  DO UPDATE SET position = NULL, body = excluded.body, kept_at = excluded.kept_at WHERE replacing;
END
$$;
