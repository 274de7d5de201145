import { Engine } from './engine.ts';

export type EngineCall = { readonly cluster: string } & (
  | { readonly method: 'start' | 'rollBack' | 'stop' }
  | { readonly method: 'exchange'; readonly request: Uint8Array }
);

const engines = new Map<string, Engine>();

/** The worker thread's side of `EngineThread`. */
export default async function answer(call: EngineCall): Promise<unknown> {
  const { cluster } = call;
  const engine = engines.get(cluster) ?? new Engine(cluster);
  if (call.method === 'start') engines.set(cluster, engine);
  if (call.method === 'stop') engines.delete(cluster);
  return call.method === 'exchange' ? engine.exchange(Buffer.from(call.request)) : engine[call.method]();
}
