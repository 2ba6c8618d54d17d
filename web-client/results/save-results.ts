/** Asks the room for the night's results, and saves them as a file. */
import type { ResultRow } from '../../shared/party-protocol.ts';
import type { RoomMessage } from '../../shared/protocol.ts';
import { serverInfo } from '../api.ts';
import { titleOf } from '../i18n/messages.ts';
import type { PageSession } from '../room/page-session.ts';
import { saveFile } from '../save-file.ts';
import { loadResultsMessages } from './i18n/messages.ts';
import { resultsCsv } from './results-csv.ts';

let stopWaiting: (() => void) | undefined;

/** If the room refuses, the page shows why. Only the latest request is answered, so that one answer saves one file. */
export async function saveResults(session: PageSession, room: RoomMessage): Promise<void> {
  const [{ columns, fileName }, { games }] = await Promise.all([loadResultsMessages(), serverInfo()]);
  const titles = Object.fromEntries(games.map(({ id, titles }) => [id, titleOf(titles)]));
  const save = (rows: readonly ResultRow[]): void => {
    // The browser's locale has a region, and so is closer to the spreadsheet's than the page's language is.
    const text = resultsCsv(rows, { columns, titles, locale: navigator.language });
    saveFile(text, 'text/csv', `${fileName}-${room.code}`, new Date(), '.csv');
  };
  stopWaiting?.();
  stopWaiting = session.listen((message) => {
    if (message.type !== 'results') return;
    stopWaiting?.();
    save(message.rows);
  });
  session.send({ type: 'results' });
}
