ALTER TABLE "competition_listing" ADD COLUMN "archived" BOOLEAN NOT NULL DEFAULT false;
