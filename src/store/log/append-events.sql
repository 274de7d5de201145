-- Stores the rows of each stream whose head is as `heads` says, and whose request key is new. Each argument is a JSON
-- array of rows, and every row names its `stream`. It answers with the streams that it refused and why, and whether any
-- job fell due.
--
-- As one statement this took as long to plan as to run. A function keeps its plans, and unlike a prepared statement it
-- passes a transaction pooler. A plan is kept while its tables grow, so it must use their indexes even if they were
-- empty when it was made.
CREATE OR REPLACE FUNCTION append_events(
  heads json, events json, seeds json, listings json, participants json, jobs json, notices json
) RETURNS json LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  refused json;
  accepted text[];
  jobs_due boolean;
BEGIN
  WITH judged AS MATERIALIZED (
    SELECT stream, CASE
      WHEN (SELECT true FROM request_key WHERE caller = h.caller AND key = decode(h.key, 'hex')) THEN 'key-taken'
      WHEN (SELECT hash FROM event WHERE stream_id = h.stream::uuid ORDER BY seq DESC LIMIT 1)
        IS DISTINCT FROM decode(h.previous, 'hex') THEN 'behind' END AS refusal
    FROM json_to_recordset(heads) AS h(stream text, previous text, caller uuid, key text)
  )
  SELECT json_agg(judged) FILTER (WHERE refusal IS NOT NULL), array_agg(stream) FILTER (WHERE refusal IS NULL)
  INTO refused, accepted FROM judged;

  IF refused IS NOT NULL THEN
    heads := of_streams(heads, accepted);
    events := of_streams(events, accepted);
    seeds := of_streams(seeds, accepted);
    listings := of_streams(listings, accepted);
    participants := of_streams(participants, accepted);
    jobs := of_streams(jobs, accepted);
    notices := of_streams(notices, accepted);
  END IF;

  -- Events go first: their key settles a race, and a lock on their table holds up an append before it has any other.
  INSERT INTO event (stream_id, seq, type, at, data, sealed, secret, hash)
  SELECT stream, seq, type, at, data, decode(sealed, 'hex'), secret, decode(hash, 'hex') FROM json_to_recordset(events)
    AS e(stream uuid, seq int, type text, at timestamptz, data json, sealed text, secret json, hash text);

  INSERT INTO request_key (caller, key, fingerprint, receipt, created_at)
  SELECT caller, decode(key, 'hex'), decode(fingerprint, 'hex'), receipt, at
  FROM json_to_recordset(heads) AS h(caller uuid, key text, fingerprint text, receipt json, at timestamptz)
  WHERE key IS NOT NULL;

  IF seeds IS NOT NULL THEN
    INSERT INTO seed (stream_id, seed) SELECT * FROM json_to_recordset(seeds) AS s(stream text, seed text);
  END IF;
  IF listings IS NOT NULL THEN PERFORM put_listings(listings); END IF;
  IF participants IS NOT NULL THEN PERFORM put_participants(participants); END IF;

  UPDATE job SET run_at = LEAST(run_at, at), wakings = wakings + 1
  FROM json_to_recordset(heads) AS h(stream text, at timestamptz)
  WHERE watches = stream AND watches = ANY (accepted);
  jobs_due := FOUND;
  IF jobs IS NOT NULL THEN
    PERFORM add_jobs(jobs);
    jobs_due := true;
  END IF;
  IF notices IS NOT NULL THEN
    IF give_notices(notices) THEN jobs_due := true; END IF;
  END IF;

  RETURN json_build_object('refused', COALESCE(refused, '[]'), 'jobsDue', jobs_due);
END
$$;
