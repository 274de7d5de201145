-- 0.1.0 kept a copy of a scenario and not its id. This finds the id by the copy: a built-in scenario as that release
-- had it, or else the first that a player had stored by then.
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
