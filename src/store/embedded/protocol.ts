/** AuthenticationOk, then ReadyForQuery. */
export const GREETING = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');
/** AuthenticationCleartextPassword. */
export const ASK_PASSWORD = Buffer.from('R\0\0\0\x08\0\0\0\x03', 'latin1');
export const ROLLBACK = Buffer.from('Q\0\0\0\x0dROLLBACK\0', 'latin1');

const TERMINATE = 'X'.charCodeAt(0);
const ERROR = 'E'.charCodeAt(0);
/** A message begins with a byte for its type and four for its length. */
const HEADER = 5;

/** The startup message has no type, so it begins with the top byte of its length. */
export function isStartup(message: Buffer): boolean {
  return message[0] === 0;
}

export function isTerminate(message: Buffer): boolean {
  return message[0] === TERMINATE;
}

/** A simple query, or the Sync that ends an extended one. Postgres answers either with ReadyForQuery. */
export function endsRequest(message: Buffer): boolean {
  return ['Q', 'S'].includes(message.toString('latin1', 0, 1));
}

/** Whether a reply's closing ReadyForQuery says that no transaction is open. */
export function isIdle(reply: Buffer): boolean {
  return reply.toString('latin1', reply.length - 1) === 'I';
}

export function passwordMessage(password: string): Buffer {
  const message = Buffer.from(`p\0\0\0\0${password}\0`);
  message.writeUInt32BE(message.length - 1, 1);
  return message;
}

/** A client's messages as they arrive, from its startup message on. It ends at one that is too long. */
export async function* readMessages(
  source: AsyncIterable<Buffer>,
  maxBytes: () => number,
): AsyncGenerator<Buffer, void> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of source) {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length >= HEADER) {
      const length = isStartup(bytes) ? bytes.readUInt32BE(0) : 1 + bytes.readUInt32BE(1);
      if (length < HEADER || length > maxBytes()) return;
      if (length > bytes.length) break;
      yield bytes.subarray(0, length);
      bytes = bytes.subarray(length);
    }
  }
}

export function* messagesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start + HEADER <= bytes.length;) {
    const end = start + 1 + bytes.readUInt32BE(start + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** The words of an error that ends the session, if a reply has one. */
export function fatalErrorIn(reply: Buffer): string | undefined {
  for (const message of messagesOf(reply)) {
    if (message[0] !== ERROR) continue;
    const fields = message.toString('utf8', HEADER).split('\0');
    if (fields.includes('VFATAL') || fields.includes('VPANIC')) {
      return fields.find((field) => field.startsWith('M'))?.slice(1) ?? '';
    }
  }
  return undefined;
}
