DO $$
BEGIN
  -- Hiding a scenario hides every version of it.
  INSERT INTO hidden (id, kind, hidden_at)
  SELECT other.id, 'scenario', min(hidden_at)
  FROM hidden JOIN scenario one USING (id)
    JOIN scenario other ON COALESCE(other.first_id, other.id) = COALESCE(one.first_id, one.id)
  GROUP BY other.id
  ON CONFLICT DO NOTHING;
END
$$;
