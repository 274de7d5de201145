-- A count now says when it ends, so that it can last a day as well as a minute, and is wide enough for bytes.
ALTER TABLE rate_count RENAME COLUMN started_at TO ends_at;
ALTER TABLE rate_count ALTER COLUMN spent TYPE bigint;
UPDATE rate_count SET ends_at = ends_at + interval '1 minute';
