-- The trigger that notes an act which a restore must not undo. Its argument names the act. It keeps only ids.
-- As a trigger it sees every way of deleting a row, including a cascade, so no operation has to remember it.
CREATE OR REPLACE FUNCTION note_revocation() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  act_name text := TG_ARGV[0];
  act_at timestamptz := clock_timestamp();
  subject_id text;
BEGIN
  IF current_setting('umpire.restoring', true) = 'on' THEN RETURN NULL; END IF;

  IF TG_TABLE_NAME = 'guest_name' THEN
    -- A merged guest's name is kept under `into/entrant`, and a backup may have it under `entrant`.
    subject_id := OLD.competition_id || '/' || regexp_replace(OLD.entrant_id, '^.*/', '');
  ELSIF TG_TABLE_NAME = 'entrant_text' THEN
    subject_id := OLD.competition_id || '/' || OLD.seq;
  ELSIF TG_TABLE_NAME = 'competition_description' THEN
    subject_id := OLD.competition_id;
    IF EXISTS (SELECT FROM competition_description WHERE competition_id = subject_id) THEN RETURN NULL; END IF;
  ELSIF TG_TABLE_NAME = 'admin_act' THEN
    subject_id := NEW.player_id || '/' || NEW.id;
  ELSIF TG_TABLE_NAME = 'event' THEN
    act_name := NEW.type;
    act_at := NEW.at;
    subject_id := concat_ws('/', NEW.stream_id, NEW.data->>'by', NEW.data->>'organiser');
  ELSIF TG_OP = 'INSERT' THEN
    subject_id := NEW.id;
  ELSE
    subject_id := OLD.id;
  END IF;
  IF TG_TABLE_NAME = 'sign_in_code' THEN
    IF EXISTS (SELECT FROM sign_in_code WHERE id = subject_id) THEN RETURN NULL; END IF;
  END IF;

  INSERT INTO revocation (at, act, subject, copied_to) VALUES (act_at, act_name, subject_id, '{}');
  RETURN NULL;
END
$$;
