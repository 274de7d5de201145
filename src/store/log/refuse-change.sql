-- The trigger that keeps `event` and `seed` append-only.
CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The % table is append-only, so % is refused.', TG_TABLE_NAME, TG_OP;
END
$$;
