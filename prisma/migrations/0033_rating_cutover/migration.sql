-- The results so far were rated with no regard to idleness. They are always rated that way, so that no rating changes.
INSERT INTO "rating_cutover" ("id", "at")
SELECT 'idle', max("at") FROM "event" HAVING max("at") IS NOT NULL
ON CONFLICT DO NOTHING;
