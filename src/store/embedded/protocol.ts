/** AuthenticationOk, then ReadyForQuery. */
export const GREETING = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');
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
