import { type Kysely, sql } from 'kysely';
import { LIMITS } from '../../shared/limits.ts';
import { type HighScore, type PastMatch, replayWrapping, type ScoreBoard } from '../../shared/replay/replay.ts';
import type { Archive, ReplayPage, ReplaySize } from './store.ts';
import type { Tables } from './tables.ts';

const DAY_MS = 24 * 60 * 60_000;
/** Pruning goes in small transactions, so that rooms' writes can run between them. */
const MATCHES_PER_DELETE = 50;

/** A page of a replay has whole parts: as many as fit these limits, and at least one. */
const PAGE_BYTES = 256 * 1024;
const PAGE_PARTS = 500;
/** Both databases know this without reading the text. */
const PART_BYTES = sql<number>`octet_length(changes)`;

export const IS_NOT_HELD = sql<boolean>`not exists (select 1 from held where held.match_id = matches.id)`;

/** A season's replays are not pruned by age, since its next night may be over a month away. */
const IS_IN_SEASON = sql<boolean>`
  exists (select 1 from night_matches join nights on nights.id = night where match_id = matches.id)`;

/** Of two equal scores the earlier is the better. */
const RANKED = sql`
  select scores.*, row_number() over (partition by board order by score desc, ended_at, match_id) as place from scores`;

const latestBoards = (count: number): ReturnType<typeof sql> =>
  sql`select board from scores group by board order by max(ended_at) desc, board limit ${sql.lit(count)}`;

export class SqlArchive implements Archive {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async replaySize(id: string): Promise<ReplaySize | undefined> {
    const wrapping = await this.#wrapping(id);
    if (!wrapping) return undefined;
    const { rows } = await sql<Record<'parts' | 'bytes' | 'largest', unknown>>`
      select count(*) as parts, sum(${PART_BYTES}) as bytes, max(${PART_BYTES}) as largest
      from footage where match_id = ${id}`.execute(this.#db);
    // PostgreSQL's driver gives counts and sums as strings.
    const [parts = 0, bytes = 0, largest = 0] = Object.values(rows[0] ?? {}).map(Number);
    if (parts === 0) return undefined;
    const { opening, separator, closing } = wrapping;
    const total = Buffer.byteLength(opening + closing) + bytes + (parts - 1) * separator.length;
    return { total, largestPage: Math.min(total, Math.max(largest, PAGE_BYTES)) };
  }

  async replayPage(id: string, start: number): Promise<ReplayPage | undefined> {
    const rest = this.#db.selectFrom('footage').where('match_id', '=', id).where('part', '>=', start).orderBy('part');
    const sizes = await rest
      .select(['part', PART_BYTES.as('bytes')])
      .limit(PAGE_PARTS + 1)
      .execute();
    let total = 0;
    const next = sizes.find(({ bytes }, index) => {
      total += bytes;
      return index === PAGE_PARTS || (index > 0 && total > PAGE_BYTES);
    });
    const parts = await (next ? rest.where('part', '<', next.part) : rest).select('changes').execute();
    // The summary is read last, so that a replay that is pruned meanwhile is missing, and not empty.
    const wrapping = await this.#wrapping(id);
    if (!wrapping) return undefined;
    const { opening, separator, closing } = wrapping;
    const changes = parts.map(({ changes }) => changes).join(separator);
    return { text: (start === 0 ? opening : '') + changes + (next ? separator : closing), next: next?.part ?? null };
  }

  async #wrapping(id: string): Promise<ReturnType<typeof replayWrapping> | undefined> {
    const match = await this.#db
      .selectFrom('matches')
      .select('summary')
      .where('id', '=', id)
      .where(IS_NOT_HELD)
      .executeTakeFirst();
    return match?.summary ? replayWrapping(JSON.parse(match.summary)) : undefined;
  }

  async history(code: string): Promise<PastMatch[]> {
    const matches = await this.#db
      .selectFrom('matches')
      .innerJoin('rooms', 'code', 'room')
      .select(['id', 'summary'])
      .where('code', '=', code)
      .where(IS_NOT_HELD)
      // A room that an earlier release opened has only this to tell its matches from those of an earlier room with its code.
      .whereRef('ended_at', '>=', 'opened_at')
      .orderBy('ended_at', 'desc')
      .limit(LIMITS.historyMatches)
      .execute();
    return matches.map(({ id, summary }) => ({ ...JSON.parse(summary as string), replay: id }));
  }

  async highScores(): Promise<ScoreBoard[]> {
    const { rows } = await sql<Tables['scores'] & { replay: string | null }>`
      select ranked.*, matches.id as replay
      from (${RANKED}) as ranked left join matches on matches.id = ranked.match_id and summary is not null and ${IS_NOT_HELD}
      where place <= ${sql.lit(LIMITS.highScores)} and board in (${latestBoards(LIMITS.scoreBoards)})
      order by place`.execute(this.#db);
    const boards = new Map<string, HighScore[]>();
    for (const { board, score, names, ended_at, replay } of rows) {
      boards.set(board, [...(boards.get(board) ?? []), { score, names: JSON.parse(names), endedAt: ended_at, replay }]);
    }
    return [...boards.keys()].sort().map((board) => ({ ...JSON.parse(board), scores: boards.get(board) }));
  }

  async prune(now: number): Promise<void> {
    const { rows } = await sql<{ id: string }>`
      select id from matches
      where ended_at is null and ${IS_NOT_HELD} and id not in (select match_id from rooms where match_id is not null)
      union all
      select id from (
        select id, ended_at, in_season, sum(bytes) over (order by ended_at desc, id) as newer
        from (select id, ended_at, bytes, ${IS_IN_SEASON} as in_season from matches where ended_at is not null) as ended
      ) as finished
      where (ended_at < ${now - LIMITS.replayDays * DAY_MS} and not in_season) or newer > ${LIMITS.allReplaysBytes}`.execute(
      this.#db,
    );
    while (rows.length > 0) {
      const ids = rows.splice(0, MATCHES_PER_DELETE).map(({ id }) => id);
      await this.#db.transaction().execute(async (db) => {
        await db.deleteFrom('footage').where('match_id', 'in', ids).execute();
        await db.deleteFrom('matches').where('id', 'in', ids).execute();
      });
    }
    await sql`
      delete from scores
      where board not in (${latestBoards(LIMITS.scoreBoards)}) or (board, score, match_id) in (
        select board, score, match_id from (${RANKED}) as ranked where place > ${sql.lit(LIMITS.highScores)}
      )`.execute(this.#db);
  }
}
