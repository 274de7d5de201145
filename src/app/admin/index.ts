import type { Operation } from '../operations/operation.ts';
import { adminLog } from './acts.ts';
import { adminExport } from './export.ts';
import { hidingOperations } from './hiding.ts';
import { invitationOperations } from './invitations.ts';
import { appointOrganiser } from './organisers.ts';
import { adminPlayerOperations } from './players.ts';

export const adminOperations: readonly Operation[] = [
  ...adminPlayerOperations,
  ...hidingOperations,
  appointOrganiser,
  ...invitationOperations,
  adminExport,
  adminLog,
];
