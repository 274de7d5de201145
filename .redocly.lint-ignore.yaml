# The health checks take no input and no token, so they have no 4XX reply.
openapi/openapi.json:
  operation-4xx-response:
    - '#/paths/~1healthz/get/responses'
    - '#/paths/~1readyz/get/responses'
