-- Keeps notices for their readers, and queues them for their players' webhooks. True if it added any job.
CREATE OR REPLACE FUNCTION give_notices(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  notices := without_planned_turns(notices);
  PERFORM keep_notices(notices, true);
  RETURN add_deliveries(notices);
END
$$;
