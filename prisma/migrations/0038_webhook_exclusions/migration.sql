ALTER TABLE "webhook" ADD COLUMN "exclude" TEXT[];
