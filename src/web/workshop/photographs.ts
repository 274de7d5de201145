import { del, get, set } from 'idb-keyval';
import { useEffect, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';

/** A draft's photograph is kept in IndexedDB, since it could fill the space that drafts are saved in. */
function keyOf(draftId: string): string {
  return `photograph:${draftId}`;
}

/** Where the browser forbids IndexedDB, a photograph lasts only as long as the page. */
async function ifAllowed<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

export function deletePhotograph(draftId: string): Promise<void> {
  return ifAllowed(() => del(keyOf(draftId)));
}

/** The address of the open draft's photograph, and a way to replace or remove it. */
export function usePhotograph(): [string | undefined, (picture: Blob | undefined) => Promise<void>] {
  const { id = '' } = useRoute().params;
  const [picture, setPicture] = useState<Blob>();
  const [address, setAddress] = useState<string>();

  useEffect(() => void ifAllowed(() => get<Blob>(keyOf(id))).then(setPicture), [id]);
  useEffect(() => {
    const url = picture && URL.createObjectURL(picture);
    setAddress(url);
    return () => url && URL.revokeObjectURL(url);
  }, [picture]);

  async function keep(next: Blob | undefined): Promise<void> {
    await (next ? ifAllowed(() => set(keyOf(id), next)) : deletePhotograph(id));
    setPicture(next);
  }

  return [address, keep];
}
