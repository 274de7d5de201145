CREATE TABLE signing_key (
  id text PRIMARY KEY,
  public_key text NOT NULL,
  private_key text,
  created_at timestamptz(3) NOT NULL
);
