-- Ids and hashes were text, which takes twice the room of their bytes, in the tables and in their keys.
ALTER TABLE "event"
  ALTER COLUMN "stream_id" TYPE UUID USING "stream_id"::uuid,
  ALTER COLUMN "sealed" TYPE BYTEA USING decode("sealed", 'hex'),
  ALTER COLUMN "hash" TYPE BYTEA USING decode("hash", 'hex');

DROP INDEX "request_key_created_at_idx";
ALTER TABLE "request_key"
  ALTER COLUMN "caller" TYPE UUID USING COALESCE(NULLIF("caller", 'stranger'), '00000000-0000-0000-0000-000000000000')::uuid,
  ALTER COLUMN "key" TYPE BYTEA USING decode("key", 'hex'),
  ALTER COLUMN "fingerprint" TYPE BYTEA USING decode("fingerprint", 'hex');
-- Keys are written and swept in order of time, so an index of ranges serves, and takes almost no room.
CREATE INDEX "request_key_created_at_idx" ON "request_key" USING BRIN ("created_at");
ALTER INDEX "request_key_created_at_idx" SET (autosummarize = on);

-- Null for text that is not an id as the service writes them, which then finds no stream.
CREATE FUNCTION stream_key(id text) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN id ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' THEN id::uuid END
$$;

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
    IF add_deliveries(notices) THEN jobs_due := true; END IF;
  END IF;

  RETURN json_build_object('refused', COALESCE(refused, '[]'), 'jobsDue', jobs_due);
END
$$;

CREATE OR REPLACE FUNCTION match_scenarios() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  WITH built_in (id, digest) AS (VALUES
    ('battery-raid', '88d1f14afe1b1b6d6132d7d8e3de0e77dea078ca4a0b1b48b0d6ce1dfe56dc93'),
    ('firebase-kestrel', 'c90042370dce25234d342bbd40ce68e610c121cf75ba6c441407089085109fd8'),
    ('hamlet-sweep', 'c9dc4a1962a73b3adbc4729487ae3023b91d10d56524174660bf231dafd0b269'),
    ('orchard-farm', '23bf2fffa672abf0fb8bef0913af0987962dc36053729d92a045bd3f5a77fe85'),
    ('pagoda-hill', '54557bb0593009526948cee5e6a1d50f221189b1f6d7afa717d3986a8d5933ea'),
    ('river-crossing', 'c931ae552ddd1b6e5051cd343e29d36e81c348981b2ea79ff4696bce47072ef5')
  ), known AS MATERIALIZED (
    SELECT id, digest, '-infinity'::timestamptz AS since FROM built_in
    UNION ALL
    SELECT id, encode(sha256(convert_to(document::jsonb::text, 'UTF8')), 'hex'), created_at FROM scenario
  ), unnamed AS MATERIALIZED (
    SELECT stream_id::text, at, encode(sha256(convert_to((data->'scenario')::jsonb::text, 'UTF8')), 'hex') AS digest
    FROM event
    WHERE seq = 1 AND NOT EXISTS (SELECT FROM scenario_use WHERE scenario_use.stream_id = event.stream_id::text AND round = 0)
  )
  INSERT INTO scenario_use (stream_id, round, scenario_id, matched)
  SELECT DISTINCT ON (stream_id) stream_id, 0, known.id, true
  FROM unnamed JOIN known ON known.digest = unnamed.digest AND known.since <= unnamed.at
  ORDER BY stream_id, known.since, known.id
  ON CONFLICT DO NOTHING;
END
$$;
