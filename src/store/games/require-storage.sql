-- Fails as an append would, unless one could be stored now. It keeps nothing.
CREATE OR REPLACE FUNCTION require_storage() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM require_disk_space();
  INSERT INTO event (stream_id, seq, type, at, data, hash) VALUES (gen_random_uuid(), 1, 'trial', now(), '{}', sha256(''));
  RAISE SQLSTATE 'UM001';
EXCEPTION WHEN SQLSTATE 'UM001' THEN
  -- Catching the error rolls back the row.
END
$$;
