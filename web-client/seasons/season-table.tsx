import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Season } from '../../shared/profile.ts';
import { NameTag } from '../kit/badge.tsx';
import { profileMessages } from '../profile/i18n/messages.ts';
import { Problem } from '../profile/parts.tsx';
import { useAction } from '../profile/requests.ts';
import { playerName, seasonName } from './names.ts';
import { saveSeason } from './save-season.ts';
import { type Standing, standingsIn } from './standings.ts';

interface Props {
  readonly season: Season;
  readonly standings: readonly Standing[];
  readonly titles: Readonly<Record<string, string>>;
}

/** `isExtra` columns are left out on a phone, where each game's own table has them. */
type Column = { readonly heading: string; readonly isExtra?: boolean; cell(one: Standing): number | undefined };

/** The table of all games, or of one. */
export function SeasonTable({ season, standings, titles }: Props): JSX.Element {
  const [game, setGame] = useState('');
  const { run, problem } = useAction();
  const text = profileMessages.season;
  const rating = (id: string, heading: string): Column => ({
    heading,
    isExtra: !game,
    cell: ({ byGame }) => byGame.get(id)?.rating,
  });
  const columns: Column[] = [
    { heading: text.columns.points, cell: ({ points }) => points },
    { heading: text.columns.wins, cell: ({ wins }) => wins },
    ...(game
      ? [rating(game, text.columns.rating)]
      : [
          { heading: text.columns.nights, cell: ({ nights }: Standing) => nights },
          ...Object.entries(titles).map(([id, title]) => rating(id, `${title}: ${text.columns.rating}`)),
        ]),
  ];
  return (
    <>
      <div class="buttons">
        {Object.entries({ '': text.allGames, ...titles }).map(([id, title]) => (
          <button key={id} type="button" class="small" aria-pressed={id === game} onClick={() => setGame(id)}>
            {title}
          </button>
        ))}
      </div>
      <table class="season-table">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{text.columns.place}</span>
            </th>
            <th scope="col">{text.columns.name}</th>
            {columns.map(({ heading, isExtra }) => (
              <th key={heading} scope="col" data-extra={isExtra}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(game ? standingsIn(standings, game) : standings).map((one) => (
            <tr key={one.player} data-mine={one.player === season.me}>
              <td class="display">{one.place}</td>
              <th scope="row">
                <NameTag look={one.look} name={playerName(one)} />
                {one.typedName && <bdi class="typed muted">{one.typedName}</bdi>}
              </th>
              {columns.map(({ heading, isExtra, cell }) => (
                <td key={heading} data-extra={isExtra}>
                  {cell(one) ?? '–'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint muted">{text.ratingHint}</p>
      <div class="buttons">
        <button
          type="button"
          class="small"
          onClick={() => run(() => saveSeason(seasonName(season), standings, titles))}
        >
          {text.saveCsv}
        </button>
      </div>
      <Problem text={problem} />
    </>
  );
}
