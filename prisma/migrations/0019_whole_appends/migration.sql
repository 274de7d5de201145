-- Release 0.2.0 stored a long append in parts, hidden by a row in `open_append` until the last was in. The parts that a
-- killed service left were never acknowledged or shown, so they are not part of the log.
ALTER TABLE "event" DISABLE TRIGGER "event_is_append_only";
DELETE FROM event USING open_append WHERE event.stream_id = open_append.stream_id AND seq >= first_seq;
ALTER TABLE "event" ENABLE TRIGGER "event_is_append_only";

DROP TABLE "open_append";
