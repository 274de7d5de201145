import { JSON_TYPE } from '../answer.ts';
import { componentRef } from './components.ts';

const HEADERS = {
  'webhook-id': 'The same in every attempt at one notice.',
  'webhook-timestamp': 'When this attempt was signed, in seconds since 1970.',
  'webhook-signature': "As Standard Webhooks makes it, from the webhook's `secret`.",
};

/** The requests that the service sends. */
export const webhooks: Record<string, object> = {
  notice: {
    post: {
      operationId: 'receiveNotice',
      summary: 'A notice, posted to each of your webhooks',
      description: 'It can come twice, late or out of order. `POST /v1/me/webhooks` adds a receiver.',
      security: [],
      parameters: Object.entries(HEADERS).map(([name, description]) => ({
        name,
        in: 'header',
        required: true,
        description,
        schema: { type: 'string' },
      })),
      requestBody: { required: true, content: { [JSON_TYPE]: { schema: componentRef('Notice') } } },
      responses: {
        '2XX': { description: 'It is delivered. Answer within 10 seconds.' },
        410: { description: 'No more attempts are made at this notice.' },
        default: { description: 'It is tried again later, for about a day.' },
      },
    },
  },
};
