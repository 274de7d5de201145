-- A side that has left a plan is not told of its turn, since the plan will take it. The lock makes a withdrawal of
-- that plan wait for this commit, so that it sees the turn and gives the notice itself.
CREATE OR REPLACE FUNCTION without_planned_turns(notices json) RETURNS json LANGUAGE plpgsql AS $$
BEGIN
  RETURN (
    SELECT json_agg(item) FROM json_array_elements(notices) AS item
    WHERE item->'notice'->>'type' <> 'your-turn'
      OR (SELECT true FROM plan WHERE game_id = item->>'stream' AND side = item->'notice'->>'side' FOR KEY SHARE) IS NULL);
END
$$;
