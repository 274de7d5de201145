ALTER TABLE "admin_act" ADD COLUMN "new_name" TEXT;
