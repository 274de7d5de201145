-- Null for text that is not an id as the service writes them, which then finds no stream.
CREATE OR REPLACE FUNCTION stream_key(id text) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN id ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' THEN id::uuid END
$$;
