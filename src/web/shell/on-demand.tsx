import type { FunctionComponent, VNode } from 'preact';
import { fetchCode } from '../parts/fetch-code.ts';
import { Loaded, useLoadOnce } from '../parts/load.tsx';

/** A page whose code is fetched when it is first opened. */
export function onDemand(what: string, load: () => Promise<FunctionComponent>): FunctionComponent {
  let fetched: { Page: FunctionComponent } | undefined;
  const fetchPage = async (): Promise<typeof fetched> => (fetched ??= { Page: await fetchCode(what, load) });
  return function OnDemand(): VNode {
    const loading = useLoadOnce(fetchPage, []);
    return <Loaded load={{ ...loading, value: fetched }}>{({ Page }) => <Page />}</Loaded>;
  };
}
