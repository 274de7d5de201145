import '../parts/jitless.ts';

export const { auditRecord } = await import('../../rulesets/audit.ts');
