-- Gives each audience's committed notices the positions that follow its head, and answers with each head and the time.
-- The head's row is locked until the commit, so positions become visible in order, however slowly a notice committed.
-- A position is at least the time in microseconds, so none is given out again after a backup is restored.
CREATE OR REPLACE FUNCTION number_notices(audiences text[]) RETURNS json LANGUAGE plpgsql
SET enable_seqscan = off SET jit = off AS $$
DECLARE
  reader text;
  latest bigint;
BEGIN
  FOR reader IN
    SELECT a FROM unnest(audiences) AS a
    WHERE (SELECT true FROM notice WHERE audience = a AND position IS NULL LIMIT 1) ORDER BY a
  LOOP
    INSERT INTO notice_head (audience, position) VALUES (reader, 0)
    ON CONFLICT (audience) DO UPDATE SET position = notice_head.position
    RETURNING GREATEST(position, (extract(epoch FROM clock_timestamp()) * 1000000)::bigint) INTO latest;

    -- A locked row is being replaced, and is numbered once that commits.
    WITH unnumbered AS (
      SELECT stream_id, type, subject, body FROM notice WHERE audience = reader AND position IS NULL
      FOR UPDATE SKIP LOCKED
    ), ordered AS (
      SELECT stream_id, type, subject,
        row_number() OVER (ORDER BY body->>'at' COLLATE "C", stream_id, (body->>'seq')::int, type DESC, subject) AS place
      FROM unnumbered
    ), numbered AS (
      UPDATE notice n SET position = latest + place FROM ordered o
      WHERE (n.audience, n.stream_id, n.type, n.subject) = (reader, o.stream_id, o.type, o.subject)
      RETURNING n.position
    )
    UPDATE notice_head SET position = GREATEST(position, (SELECT max(position) FROM numbered)) WHERE audience = reader;
  END LOOP;

  RETURN json_build_object(
    'heads', (SELECT COALESCE(json_object_agg(audience, json_build_object('head', position, 'expired', expired)), '{}')
      FROM notice_head WHERE audience = ANY (audiences)),
    'now', (extract(epoch FROM clock_timestamp()) * 1000000)::bigint);
END
$$;
