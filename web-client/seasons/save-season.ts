/** A season's table as a CSV file. */
import { download } from '../kit/download.ts';
import { profileMessages } from '../profile/i18n/messages.ts';
import type { Column } from '../results/csv.ts';
import { fileStem, saveFile } from '../save-file.ts';
import { playerName } from './names.ts';
import type { Standing } from './standings.ts';

export async function saveSeason(
  name: string,
  standings: readonly Standing[],
  titles: Readonly<Record<string, string>>,
): Promise<void> {
  const { csvOf } = await download(() => import('../results/csv.ts'));
  const { columns: text } = profileMessages.season;
  const ofGame = ([game, title]: [string, string]): Column<Standing>[] =>
    (['points', 'wins', 'matches', 'rating'] as const).map((key) => [
      `${title}: ${text[key]}`,
      ({ byGame }) => byGame.get(game)?.[key],
    ]);
  const own = (key: 'place' | 'typedName' | 'points' | 'wins' | 'matches' | 'nights'): Column<Standing> => [
    text[key],
    (standing) => standing[key],
  ];
  const columns: Column<Standing>[] = [
    own('place'),
    [text.name, playerName],
    ...(standings.some(({ typedName }) => typedName) ? [own('typedName')] : []),
    ...(['points', 'wins', 'matches', 'nights'] as const).map(own),
    ...Object.entries(titles).flatMap(ofGame),
  ];
  saveFile(csvOf(standings, columns, navigator.language), 'text/csv', fileStem(name) || 'lantern', new Date(), '.csv');
}
