-- Brings the rows that 0.1.0 and 0.2.0 stored into the form that 0.3.0 writes. Importing one of their exports runs this
-- again (see src/app/installation/upgrades.ts), so it is one statement, and changes only rows that are in an old form.
DO $$
BEGIN
  -- An idempotency key and its fingerprint are the starts of two hashes, which 0.1.0 stored whole.
  UPDATE request_key SET key = substring(key FOR 15), fingerprint = substring(fingerprint FOR 8)
  WHERE length(key) > 15 OR length(fingerprint) > 8;

  -- A webhook of 0.1.0 could not choose its notices. It keeps the three types that there were then.
  UPDATE webhook SET types = '{your-turn,invited,game-ended}' WHERE COALESCE(cardinality(types), 0) = 0;
  UPDATE job SET owner = webhook.player_id
  FROM webhook WHERE kind = 'webhook' AND owner = '' AND webhook.id = payload->>'webhookId';

  -- 0.1.0 had one job for all of a game's bots and plans. Now each plan has a job, and the bots share another.
  WITH autoplay AS (
    DELETE FROM job WHERE kind = 'autoplay' RETURNING payload->>'gameId' AS game_id, run_at
  ), bot_games AS (
    SELECT game_id, run_at, created_by,
      jsonb_path_query_first(summary::jsonb, '$.seats[*].playerId ? (@ != null)') #>> '{}' AS opponent
    FROM autoplay JOIN game_listing ON game_listing.id = game_id
    WHERE status = 'active' AND jsonb_path_exists(summary::jsonb, '$.seats[*].bot ? (@ != null)')
  )
  INSERT INTO job (id, kind, payload, run_at, watches, owner)
  SELECT concat_ws(':', 'plan', game_id, side), 'plan', json_build_object('gameId', game_id, 'side', side),
    run_at, game_id, player_id
  FROM autoplay JOIN plan USING (game_id)
  UNION ALL
  SELECT 'bot:' || game_id, CASE WHEN opponent IS NULL THEN 'bot-game' ELSE 'bot' END,
    json_build_object('gameId', game_id), run_at, game_id, COALESCE(opponent, created_by)
  FROM bot_games
  ON CONFLICT (id) DO UPDATE SET run_at = LEAST(job.run_at, excluded.run_at);

  -- 0.1.0 noted the time that it gave back after an outage in the timeout's job. Not running until then gives the same.
  UPDATE job SET payload = json_build_object('gameId', payload->>'gameId'),
    run_at = GREATEST(run_at, to_timestamp((payload->>'reprievedUntil')::numeric / 1000))
  WHERE kind = 'timeout' AND payload->>'reprievedUntil' IS NOT NULL;

  -- One kind of job now rates both games and competitions. 0.1.0's named no position, so it starts from the first.
  UPDATE job SET kind = 'rate',
    payload = json_build_object('streamId', payload->>'competitionId', 'seq', 0, 'from', COALESCE(payload->>'from', ''))
  WHERE kind = 'rate-competition';

  -- 0.2.0 stored an empty `side` in a notice that has none, and an empty `gameId` too in one about a competition.
  UPDATE notice SET body = body::jsonb - CASE body->>'gameId' WHEN '' THEN '{gameId,side}' ELSE '{side}' END::text[]
  WHERE body->>'side' = '';
  UPDATE webhook_delivery
  SET notice = notice::jsonb - CASE notice->>'gameId' WHEN '' THEN '{gameId,side}' ELSE '{side}' END::text[]
  WHERE notice->>'side' = '';
  UPDATE job SET payload = jsonb_set(payload::jsonb, '{notice}',
    (payload->'notice')::jsonb - CASE payload->'notice'->>'gameId' WHEN '' THEN '{gameId,side}' ELSE '{side}' END::text[])
  WHERE kind = 'webhook' AND payload->'notice'->>'side' = '';
END
$$;
