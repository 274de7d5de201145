import type { Operation } from '../operations/operation.ts';
import { apps, revokeApp } from './apps.ts';
import { appRequest, approveApp } from './consent.ts';

export const oauthOperations: readonly Operation[] = [appRequest, approveApp, apps, revokeApp];
