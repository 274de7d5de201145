-- The rows of a JSON array whose `stream` is one of `streams`, or null if there are none.
CREATE OR REPLACE FUNCTION of_streams(items json, streams text[]) RETURNS json LANGUAGE plpgsql AS $$
BEGIN
  RETURN (SELECT json_agg(item) FROM json_array_elements(items) AS item WHERE item->>'stream' = ANY (streams));
END
$$;
