/** Reading and writing the files of a shelf. */
import type { ShelfFile, ShelfItem } from '../../shared/profile.ts';
import { fetchAsDevice } from '../api.ts';
import { language } from '../kit/language.ts';
import { readSetting } from '../kit/storage.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import { fetchProfile, requestWithProfile, succeed } from '../profile/requests.ts';
import { route, urlOf } from '../route.ts';

export const SHELF_PATH = 'api/profile/shelf';

/** A file that the lobby can use. */
export interface Offer extends Pick<ShelfItem, 'id' | 'name' | 'bytes'> {
  open(): Promise<File>;
}

export function shelve({ kind, name, text }: ShelfFile): Promise<ShelfItem> {
  const stem = name.replace(/\.(txt|csv|tsv|json|xlsx|lay)$/i, '').slice(0, 200) || kindName(kind);
  return requestWithProfile('POST', `${SHELF_PATH}?${new URLSearchParams({ kind, name: stem })}`, text);
}

export async function textOf({ id }: ShelfItem): Promise<string> {
  return (await succeed(fetchAsDevice('GET', `${SHELF_PATH}/${id}`))).text();
}

export async function ownOffers(kind: string): Promise<Offer[]> {
  const items = (await fetchProfile()).shelf.filter((item) => item.kind === kind).map(named);
  return items.map((item) => ({ ...item, open: async () => new File([await textOf(item)], `${item.name}.txt`) }));
}

/** The files of `--shelf`. The server gives them only to a room's host. */
export async function serverOffers(kind: string): Promise<Offer[]> {
  const code = route.peek()?.code;
  const headers = { authorization: `Bearer ${readSetting(`token:${code}`)}` };
  const get = (path = ''): Promise<Response> => fetch(urlOf(`api/rooms/${code}/shelf${path}`), { headers });
  const listing = await get();
  const items: ShelfItem[] = listing.ok ? await listing.json() : [];
  const open = async ({ id, name }: ShelfItem): Promise<File> =>
    new File([await (await succeed(get(`/${encodeURIComponent(id)}`))).blob()], name);
  return items.filter((item) => item.kind === kind).map((item) => ({ ...item, open: () => open(item) }));
}

/** The server gives only a number to a map that was painted with no name. */
export function named(item: ShelfItem): ShelfItem {
  return /^\d+$/.test(item.name) ? { ...item, name: `${kindName(item.kind)} ${item.name}` } : item;
}

export function kindName(kind: string): string {
  const names: Readonly<Record<string, string>> = profileMessages.shelf.kinds;
  return names[kind] ?? kind;
}

export function formatSize(bytes: number): string {
  return Math.ceil(bytes / 1000).toLocaleString(language, { style: 'unit', unit: 'kilobyte' });
}
