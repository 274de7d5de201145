-- Fails as a write would, unless the database's disk has a megabyte free. Postgres cannot be asked that, so this makes
-- it write a temporary file: the rows of a function are kept in one when they outgrow `work_mem`.
CREATE OR REPLACE FUNCTION require_disk_space() RETURNS void LANGUAGE plpgsql
SET work_mem = '64kB' SET temp_tablespaces = '' AS $$
BEGIN
  PERFORM count(*) FROM unnest(array_fill(repeat('x', 1000), ARRAY[1000]));
EXCEPTION WHEN configuration_limit_exceeded THEN
  -- The server forbids temporary files, which says nothing of its disk.
END
$$;
