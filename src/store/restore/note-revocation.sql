-- The trigger that notes an act which a restore must not undo. Its argument names the act. It keeps only an id.
-- As a trigger it sees every way of deleting a row, including a cascade, so no operation has to remember it.
CREATE OR REPLACE FUNCTION note_revocation() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  subject_id text;
BEGIN
  IF current_setting('umpire.restoring', true) = 'on' THEN RETURN NULL; END IF;

  IF TG_TABLE_NAME = 'guest_name' THEN
    -- A merged guest's name is kept under `into/entrant`, and a backup may have it under `entrant`.
    subject_id := OLD.competition_id || '/' || regexp_replace(OLD.entrant_id, '^.*/', '');
  ELSIF TG_TABLE_NAME = 'entrant_text' THEN
    subject_id := OLD.competition_id || '/' || OLD.seq;
  ELSIF TG_OP = 'INSERT' THEN
    subject_id := NEW.id;
  ELSE
    subject_id := OLD.id;
  END IF;
  IF TG_TABLE_NAME = 'sign_in_code' THEN
    IF EXISTS (SELECT FROM sign_in_code WHERE id = subject_id) THEN RETURN NULL; END IF;
  END IF;

  INSERT INTO revocation (at, act, subject, copied_to) VALUES (clock_timestamp(), TG_ARGV[0], subject_id, '{}');
  RETURN NULL;
END
$$;
