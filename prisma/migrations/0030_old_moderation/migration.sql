DO $$
DECLARE
  departure record;
BEGIN
  -- Hiding a scenario hides every version of it.
  INSERT INTO hidden (id, kind, hidden_at)
  SELECT other.id, 'scenario', min(hidden_at)
  FROM hidden JOIN scenario one USING (id)
    JOIN scenario other ON COALESCE(other.first_id, other.id) = COALESCE(one.first_id, one.id)
  GROUP BY other.id
  ON CONFLICT DO NOTHING;

  -- Clubs and reasons are read from beside the events. The old events keep them too, since they are hashed.
  INSERT INTO entrant_text (competition_id, seq, entrant_id, text)
  SELECT competition_id, seq, data->>'entrant', COALESCE(data->>'club', data->>'reason')
  FROM competition_name JOIN event ON stream_id = competition_id::uuid
  WHERE type IN ('entrant-added', 'entrant-invited', 'entrant-waitlisted', 'club-changed', 'points-adjusted')
    AND COALESCE(data->>'club', data->>'reason') <> ''
  ON CONFLICT DO NOTHING;

  -- They follow an entrant who was merged, and go with one who was removed.
  FOR departure IN
    SELECT competition_id, seq, data->>'entrant' AS entrant, data->>'into' AS heir
    FROM competition_name JOIN event ON stream_id = competition_id::uuid
    WHERE type IN ('entrants-merged', 'entrant-removed') ORDER BY competition_id, seq
  LOOP
    IF departure.heir IS NULL THEN
      DELETE FROM entrant_text
      WHERE competition_id = departure.competition_id AND entrant_id = departure.entrant AND seq < departure.seq;
    ELSE
      UPDATE entrant_text SET entrant_id = departure.heir
      WHERE competition_id = departure.competition_id AND entrant_id = departure.entrant AND seq < departure.seq;
    END IF;
  END LOOP;

  -- Whoever has been erased already loses them now.
  DELETE FROM entrant_text t WHERE EXISTS (
    SELECT FROM competition_member m JOIN player p ON p.id = m.player_id
    WHERE m.competition_id = t.competition_id AND m.entrant_id = t.entrant_id AND m.role = 'entrant' AND p.name IS NULL
  ) OR EXISTS (
    SELECT FROM event e
    WHERE e.stream_id = t.competition_id::uuid AND e.type = 'name-erased' AND e.seq > t.seq
      AND e.data->>'entrant' = t.entrant_id
  );
END
$$;
