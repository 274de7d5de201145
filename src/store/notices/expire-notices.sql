-- Deletes the notices that were kept before a time, for at most `most` audiences, and answers with how many those were.
-- They are numbered first, so that each head can say up to which position its notices are gone.
CREATE OR REPLACE FUNCTION expire_notices(before timestamptz, most int) RETURNS int LANGUAGE plpgsql AS $$
DECLARE
  readers text[] := ARRAY(SELECT DISTINCT audience FROM notice WHERE kept_at < before ORDER BY audience LIMIT most);
  reader text;
BEGIN
  FOREACH reader IN ARRAY readers LOOP
    PERFORM number_notices(ARRAY[reader]);
    PERFORM FROM notice_head WHERE audience = reader FOR UPDATE;
    WITH gone AS (
      DELETE FROM notice WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM notice WHERE audience = reader AND position IS NOT NULL AND kept_at < before
        FOR UPDATE SKIP LOCKED))
      RETURNING position
    )
    UPDATE notice_head SET expired = GREATEST(expired, (SELECT max(position) FROM gone)) WHERE audience = reader;
  END LOOP;
  RETURN cardinality(readers);
END
$$;
