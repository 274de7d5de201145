-- Checks that the service can take a move at `moment`. A silence longer than `tolerance` before it is an outage.
-- So is the time since `failing_since`, up to `tolerance`, since other instances were serving before that.
-- It answers with how many milliseconds apart the clocks need beats to be written, or null if none is running.
CREATE OR REPLACE FUNCTION beat(
  moment timestamptz, last_beat timestamptz, tolerance interval, failing_since timestamptz, must_write boolean,
  outage_id text
) RETURNS int LANGUAGE plpgsql AS $$
DECLARE
  shortest_clock int;
  spacing_ms int;
  alive timestamptz;
  lost_since timestamptz;
  in_doubt boolean;
BEGIN
  -- An append takes this lock, so whatever holds up moves holds up the heartbeat too.
  LOCK TABLE event IN ROW EXCLUSIVE MODE;
  -- Rewriting one row needs no space, so it succeeds on a full disk. After any failure, a beat must prove more.
  in_doubt := failing_since IS NOT NULL OR EXISTS (SELECT FROM heartbeat WHERE storage_failing);
  IF in_doubt THEN PERFORM require_storage(); END IF;
  SELECT min(running_clock) INTO shortest_clock FROM game_listing;
  IF shortest_clock IS NULL THEN
    DELETE FROM heartbeat;
    RETURN NULL;
  END IF;

  -- A crash is counted from the last beat that was written, so it gives back too much by at most this: a thousandth of
  -- the shortest clock, up to five minutes. Near a deadline, even a brief silence matters.
  spacing_ms := CASE
    WHEN EXISTS (SELECT FROM job WHERE kind = 'timeout' AND owner = '' AND run_at < moment + interval '10 seconds') THEN 0
    ELSE LEAST(shortest_clock, 300000) END;
  -- Beats arrive a little out of order. One that is far ahead came from a system clock that has since been put right.
  IF NOT must_write AND NOT in_doubt AND moment - last_alive(last_beat) <= tolerance AND EXISTS (
    SELECT FROM heartbeat WHERE at BETWEEN moment - spacing_ms * interval '1 ms' AND moment + interval '1 hour'
  ) THEN
    RETURN spacing_ms;
  END IF;

  PERFORM FROM heartbeat FOR UPDATE;
  IF in_doubt THEN UPDATE heartbeat SET storage_failing = false; END IF;
  alive := last_alive(last_beat);
  IF moment - alive > tolerance THEN
    -- The last beat may have been sent just after the outage began, and stored only now.
    lost_since := LEAST(alive, GREATEST(COALESCE(failing_since, alive), alive - tolerance));
  ELSIF failing_since IS NOT NULL THEN
    lost_since := GREATEST(failing_since, moment - tolerance);
  END IF;
  IF lost_since < moment THEN
    INSERT INTO outage (id, started_at, ended_at) VALUES (outage_id, lost_since, moment);
  END IF;

  INSERT INTO heartbeat (id, at) VALUES ('service', moment)
  ON CONFLICT (id) DO UPDATE SET at = moment WHERE heartbeat.at NOT BETWEEN moment AND moment + interval '1 hour';
  RETURN spacing_ms;
END
$$;
