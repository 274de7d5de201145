CREATE TRIGGER "player_renamed" AFTER INSERT ON "admin_act" FOR EACH ROW
  WHEN (NEW.action = 'player-renamed') EXECUTE FUNCTION note_revocation('player-renamed');

CREATE TRIGGER "scenario_withdrawn" AFTER UPDATE ON "scenario" FOR EACH ROW
  WHEN (OLD.withdrawn_at IS NULL AND NEW.withdrawn_at IS NOT NULL) EXECUTE FUNCTION note_revocation('scenario-withdrawn');

-- This one waits for the commit, since a description is changed by deleting it and storing the new one.
CREATE CONSTRAINT TRIGGER "description_erased" AFTER DELETE ON "competition_description" INITIALLY DEFERRED FOR EACH ROW
  EXECUTE FUNCTION note_revocation('description-erased');

-- These watch the log, since only the event says who did it. Each act has its event's name.
CREATE TRIGGER "competition_act" AFTER INSERT ON "event" FOR EACH ROW
  WHEN (NEW.type IN ('organiser-removed', 'competition-deleted')) EXECUTE FUNCTION note_revocation();
