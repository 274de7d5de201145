/** What was read, or why it could not be. `why` is a clause: "it is empty". */
export type Read<Value> = { value: Value; why?: undefined } | { why: string };
