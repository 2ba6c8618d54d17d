import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { ShelfFile } from '../../shared/profile.ts';
import { messages } from '../i18n/messages.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import { useModal } from '../kit/use-modal.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import { problemIn, useAction, useFetched } from '../profile/requests.ts';
import { urlOf } from '../route.ts';
import { formatSize, type Offer, ownOffers, serverOffers, shelve } from './files.ts';
import '../styles/form-dialog.css';
import './shelf.css';

export interface ShelfProps {
  /** Such as `words`, `maze` or `map`. */
  readonly kind: string;
  /** What the person is using now. It is put on their shelf. */
  readonly kept?: Omit<ShelfFile, 'kind'>;
  /** Is handed a file from the shelf, as if it had been picked from the disk. */
  use(file: File): void;
}

/** The latest text of each kind that this page has shelved. A lobby is mounted again after each match, and must not send it again. */
const shelved = new Map<string, string>();

export function ShelfButton({ kind, kept, use }: ShelfProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [news, setNews] = useState({ text: '', isProblem: false });
  const text = profileMessages.shelf;
  useEffect(() => {
    setNews({ text: '', isProblem: false });
    if (!kept || shelved.get(kind) === kept.text) return;
    shelved.set(kind, kept.text);
    shelve({ kind, ...kept }).then(
      ({ name }) => setNews({ text: text.kept(bidiIsolate(name)), isProblem: false }),
      (error) => {
        shelved.delete(kind);
        setNews({ text: `${text.notKept} ${problemIn(error)}`, isProblem: true });
      },
    );
  }, [kind, kept?.text]);
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        {text.open}
      </button>
      <span class={`shelf-news hint ${news.isProblem ? 'problem' : 'muted'}`} role="status">
        {news.text}
      </span>
      {isOpen && <Picker kind={kind} use={use} close={() => setOpen(false)} />}
    </>
  );
}

function Picker({ kind, use, close }: Omit<ShelfProps, 'kept'> & { close(): void }): JSX.Element {
  const dialog = useModal({ dismissible: true });
  const offers = useFetched(useCallback(() => Promise.all([ownOffers(kind), serverOffers(kind)]), [kind]));
  const opening = useAction();
  const pick = (offer: Offer): Promise<void> =>
    opening.run(async () => {
      const file = await offer.open();
      // The person may have cancelled while it was downloaded.
      if (!dialog.current?.open) return;
      dialog.current.close();
      use(file);
    });
  const [own, server = []] = offers.value ?? [];
  const text = profileMessages.shelf;
  const list = (items: readonly Offer[]): JSX.Element => (
    <ul class="offers">
      {items.map((offer) => (
        <li key={offer.id}>
          <button type="button" aria-disabled={opening.isBusy} onClick={() => pick(offer)}>
            <bdi>{offer.name}</bdi> <small class="muted">{formatSize(offer.bytes)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <dialog class="form-dialog panel" ref={dialog} aria-label={text.heading} onClose={close}>
      <div class="stack">
        <h2>{text.heading}</h2>
        {own && (own.length > 0 ? list(own) : <p class="hint muted">{text.empty}</p>)}
        {server.length > 0 && <h3>{text.ofServer}</h3>}
        {server.length > 0 && list(server)}
        <p class="problem" role="alert">
          {opening.problem || offers.problem}
        </p>
        <a class="hint" href={urlOf('me').href} target="_blank" rel="noreferrer">
          {text.manage}
        </a>
        <footer class="row">
          <button type="button" onClick={() => dialog.current?.close()}>
            {messages.confirm.cancel}
          </button>
        </footer>
      </div>
    </dialog>
  );
}
