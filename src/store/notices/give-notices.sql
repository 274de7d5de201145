-- Keeps notices for their readers, and queues them for their players' webhooks and browsers. True if it added any job.
CREATE OR REPLACE FUNCTION give_notices(notices json) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  pushing boolean;
BEGIN
  notices := without_planned_turns(notices);
  PERFORM keep_notices(notices, true);
  pushing := add_pushes(notices);
  RETURN add_deliveries(notices) OR pushing;
END
$$;
