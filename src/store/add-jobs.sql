-- Adding a job that is already there only makes it due.
CREATE OR REPLACE FUNCTION add_jobs(jobs json) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job (id, kind, payload, run_at, watches, owner)
  SELECT id, kind, payload, "runAt", watches, COALESCE(owner, '')
  FROM json_to_recordset(jobs) AS j(id text, kind text, payload json, "runAt" timestamptz, watches text, owner text)
  ON CONFLICT (id) DO UPDATE SET run_at = LEAST(job.run_at, excluded.run_at), wakings = job.wakings + 1;
END
$$;
