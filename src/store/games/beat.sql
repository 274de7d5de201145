-- Records that the service can take a move at `moment`. A silence longer than `tolerance` before it is an outage.
-- So is the time since `failing_since`, up to `tolerance`, since other instances were serving before that.
CREATE OR REPLACE FUNCTION beat(moment timestamptz, tolerance interval, failing_since timestamptz, outage_id text)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  alive timestamptz;
  lost_since timestamptz;
  in_doubt boolean;
BEGIN
  -- An append takes this lock, so whatever holds up moves holds up the heartbeat too.
  LOCK TABLE event IN ROW EXCLUSIVE MODE;
  -- Rewriting one row needs no space, so it succeeds on a full disk. After any failure, a beat must prove more.
  in_doubt := failing_since IS NOT NULL OR EXISTS (SELECT FROM heartbeat WHERE storage_failing);
  IF in_doubt THEN PERFORM require_storage(); END IF;
  IF NOT EXISTS (SELECT FROM job WHERE kind = 'timeout') THEN
    DELETE FROM heartbeat;
    RETURN;
  END IF;

  PERFORM FROM heartbeat FOR UPDATE;
  IF in_doubt THEN UPDATE heartbeat SET storage_failing = false; END IF;
  alive := last_alive();
  IF moment - alive > tolerance THEN
    -- The last beat may have been sent just after the outage began, and stored only now.
    lost_since := LEAST(alive, GREATEST(COALESCE(failing_since, alive), alive - tolerance));
  ELSIF failing_since IS NOT NULL THEN
    lost_since := GREATEST(failing_since, moment - tolerance);
  END IF;
  IF lost_since < moment THEN
    INSERT INTO outage (id, started_at, ended_at) VALUES (outage_id, lost_since, moment);
  END IF;

  -- Beats arrive a little out of order. One that is far ahead came from a system clock that has since been put right.
  INSERT INTO heartbeat (id, at) VALUES ('service', moment)
  ON CONFLICT (id) DO UPDATE SET at = moment WHERE heartbeat.at NOT BETWEEN moment AND moment + interval '1 hour';
END
$$;
