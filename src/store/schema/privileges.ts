import type pg from 'pg';

/** The roles as which Supabase's and Neon's HTTP APIs read tables for anyone who has a key. */
const API_ROLES = ['anon', 'anonymous', 'authenticated', 'service_role'];

const STATEMENTS = `
  WITH here AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema()),
  named AS (SELECT oid FROM pg_class WHERE relnamespace = (TABLE here) AND relname = ANY ($1::name[])),
  -- Ours, with the sequences of their columns. No stored list of privileges means the default one.
  object AS (
    SELECT relname AS name, relowner AS owner, COALESCE(relacl, acldefault('r', relowner)) AS acl,
      format('%s %s', CASE relkind WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END, oid::regclass) AS target,
      CASE relkind WHEN 'S' THEN 'USAGE, SELECT, UPDATE' ELSE 'SELECT, INSERT, UPDATE, DELETE' END AS needed
    FROM pg_class
    WHERE oid IN (TABLE named)
      OR relkind = 'S' AND oid IN (SELECT objid FROM pg_depend WHERE refobjid IN (TABLE named))
    UNION ALL
    SELECT proname, proowner, COALESCE(proacl, acldefault('f', proowner)),
      format('ROUTINE %s', oid::regprocedure), 'EXECUTE'
    FROM pg_proc WHERE pronamespace = (TABLE here) AND proname = ANY ($1::name[])
  ),
  -- The roles that a service may be running as: they may append events, and someone can log in with their rights.
  service AS (
    SELECT DISTINCT grantee FROM object, aclexplode(acl)
    WHERE name = 'event' AND privilege_type = 'INSERT' AND grantee <> 0
      AND pg_get_userbyid(grantee) <> ALL ($2::name[])
      AND (grantee = owner OR EXISTS (
        SELECT FROM pg_roles
        WHERE rolcanlogin AND pg_has_role(oid, NULLIF(grantee, 0), 'USAGE')
          AND (oid = grantee OR NOT pg_has_role(oid, owner, 'USAGE'))))
  ),
  owned AS (SELECT * FROM object WHERE pg_has_role(owner, 'USAGE'))
  SELECT format('REVOKE ALL ON %s FROM %s CASCADE', target,
    CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END) AS statement
  FROM owned, aclexplode(acl) WHERE grantee <> owner AND grantee NOT IN (TABLE service)
  UNION
  SELECT format('GRANT %s ON %s TO %s', needed, target, grantee::regrole)
  FROM owned, service s WHERE NOT EXISTS (SELECT FROM aclexplode(acl) held WHERE held.grantee = s.grantee)`;

/**
 * Takes every right to the objects in `names` from all roles but their owner, since a host's default privileges can
 * open them to the internet. A role that the service may be running as keeps its rights, and gets them on new objects.
 */
export async function closeToOtherRoles(client: pg.ClientBase, names: readonly string[]): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(STATEMENTS, [names, API_ROLES]);
  if (rows.length > 0) await client.query(rows.map(({ statement }) => statement).join(';'));
}
