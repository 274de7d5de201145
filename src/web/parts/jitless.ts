import { config } from 'zod';

// Zod would otherwise try `new Function`, which the content security policy forbids. It must be told before any schema is made.
config({ jitless: true });
