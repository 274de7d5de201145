ALTER TABLE heartbeat ADD COLUMN storage_failing boolean NOT NULL DEFAULT false;
