ALTER TABLE "competition_member" ADD COLUMN "status" TEXT;

-- The lists now tell those who are playing from those who wait or have dropped. An entrant's latest event of these
-- types says which they are.
WITH latest AS (
  SELECT DISTINCT ON (l.id, e.data->>'entrant') l.id AS competition_id, e.data->>'entrant' AS entrant_id, e.type
  FROM competition_listing l JOIN event e ON e.stream_id = l.id::uuid
  WHERE e.type IN ('entrant-waitlisted', 'entrant-admitted', 'entrant-dropped', 'entrant-returned', 'entrant-removed', 'entrants-merged')
  ORDER BY l.id, e.data->>'entrant', e.seq DESC
), counted AS (
  UPDATE competition_listing l SET entrants = entrants - dropped.count
  FROM (SELECT competition_id, count(*) FROM latest WHERE type = 'entrant-dropped' GROUP BY competition_id) dropped
  WHERE dropped.competition_id = l.id
)
UPDATE competition_member m
SET status = CASE (SELECT type FROM latest WHERE (competition_id, entrant_id) = (m.competition_id, m.entrant_id))
  WHEN 'entrant-waitlisted' THEN 'waiting' WHEN 'entrant-dropped' THEN 'dropped' ELSE 'active' END
WHERE role = 'entrant';
