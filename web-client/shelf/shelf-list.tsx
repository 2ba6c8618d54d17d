/** A profile's shelf, with the means to name, edit, download and delete each file. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ShelfItem } from '../../shared/profile.ts';
import { PROFILE_LIMITS } from '../../shared/profile-limits.ts';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import { onSubmit, Problem, Section } from '../profile/parts.tsx';
import { request, useAction } from '../profile/requests.ts';
import { formatDate } from '../replays/format.ts';
import { fileStem, saveFile } from '../save-file.ts';
import { formatSize, kindName, named, SHELF_PATH, textOf } from './files.ts';

type Refresh = () => Promise<void>;

export function ShelfList({ items, refresh }: { items: readonly ShelfItem[]; refresh: Refresh }): JSX.Element {
  const text = profileMessages.shelf;
  return (
    <Section title={text.heading}>
      <p class="hint muted">{items.length > 0 ? text.about : text.empty}</p>
      <Problem text={items.length >= PROFILE_LIMITS.shelfFiles ? text.full : undefined} />
      <ul class="kept-list">
        {items.map((item) => (
          <Item key={item.id} item={named(item)} refresh={refresh} />
        ))}
      </ul>
    </Section>
  );
}

function Item({ item, refresh }: { item: ShelfItem; refresh: Refresh }): JSX.Element {
  const { id, kind, name, bytes, savedAt } = item;
  /** The file's text, while it is being edited. */
  const [opened, setOpened] = useState<string>();
  const { run, problem, isBusy } = useAction();
  const path = `${SHELF_PATH}/${id}`;
  const text = profileMessages.shelf;
  const download = async (): Promise<void> =>
    saveFile(await textOf(item), 'text/plain', fileStem(name) || kind, new Date(savedAt), '.txt');
  const save = async (field: (name: string) => string): Promise<void> => {
    // A text area gives every line end as a line feed.
    const edited = field('text').replaceAll('\r\n', '\n');
    if (edited !== opened?.replace(/\r\n?/g, '\n')) await request('PUT', path, edited);
    if (field('name') !== name) await request('PATCH', path, { name: field('name') });
    await refresh();
    setOpened(undefined);
  };

  if (opened !== undefined) {
    return (
      <li>
        <form class="stack" onSubmit={onSubmit((field) => run(() => save(field)))}>
          <label class="field">
            <span>{profileMessages.name}</span>
            <input name="name" required dir="auto" maxLength={PROFILE_LIMITS.nameLength} defaultValue={name} />
          </label>
          <label class="field">
            <span>{kindName(kind)}</span>
            <textarea
              name="text"
              required
              rows={12}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              defaultValue={opened}
            />
          </label>
          <p class="hint muted">{text.editHint}</p>
          <Problem text={problem} />
          <div class="buttons">
            <button type="submit" class="small primary" aria-busy={isBusy}>
              {profileMessages.save}
            </button>
            <button type="button" class="small" onClick={() => setOpened(undefined)}>
              {messages.confirm.cancel}
            </button>
          </div>
        </form>
      </li>
    );
  }
  return (
    <li>
      <bdi class="display">{name}</bdi>
      <small class="muted">{[kindName(kind), formatSize(bytes), formatDate(savedAt)].join(' · ')}</small>
      <div class="buttons">
        <button type="button" class="small" onClick={() => run(async () => setOpened(await textOf(item)))}>
          {text.edit}
        </button>
        <button type="button" class="small" onClick={() => run(download)}>
          {text.download}
        </button>
        <ConfirmButton
          class="small"
          question={{ title: text.remove(bidiIsolate(name)), action: profileMessages.delete }}
          act={() => run(() => request('DELETE', path).then(refresh))}
        />
      </div>
      <Problem text={problem} />
    </li>
  );
}
