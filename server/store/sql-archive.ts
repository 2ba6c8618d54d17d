import { type Kysely, sql } from 'kysely';
import { LIMITS } from '../../shared/limits.ts';
import { type HighScore, type PastMatch, replayText, type ScoreBoard } from '../../shared/replay/replay.ts';
import type { Archive } from './store.ts';
import type { Tables } from './tables.ts';

const DAY_MS = 24 * 60 * 60_000;
/** Pruning goes in small transactions, so that rooms' writes can run between them. */
const MATCHES_PER_DELETE = 50;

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

  async replay(id: string): Promise<string | undefined> {
    // The summary is read last, so that a replay that is pruned meanwhile is missing, and not empty.
    const parts = await this.#db
      .selectFrom('footage')
      .innerJoin('matches', 'id', 'match_id')
      .select('changes')
      .where('id', '=', id)
      .where('summary', 'is not', null)
      .orderBy('part')
      .execute();
    const match = await this.#db.selectFrom('matches').select('summary').where('id', '=', id).executeTakeFirst();
    if (parts.length === 0 || !match?.summary) return undefined;
    return replayText(
      JSON.parse(match.summary),
      parts.map(({ changes }) => changes),
    );
  }

  async history(code: string): Promise<PastMatch[]> {
    const matches = await this.#db
      .selectFrom('matches')
      .innerJoin('rooms', 'code', 'room')
      .select(['id', 'summary'])
      .where('code', '=', code)
      // Leaves out the matches of an earlier room that had the same code.
      .whereRef('ended_at', '>=', 'opened_at')
      .orderBy('ended_at', 'desc')
      .limit(LIMITS.historyMatches)
      .execute();
    return matches.map(({ id, summary }) => ({ ...JSON.parse(summary as string), replay: id }));
  }

  async highScores(): Promise<ScoreBoard[]> {
    const { rows } = await sql<Tables['scores'] & { replay: string | null }>`
      select ranked.*, matches.id as replay
      from (${RANKED}) as ranked left join matches on matches.id = match_id and summary is not null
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
      where ended_at is null and id not in (select match_id from rooms where match_id is not null)
      union all
      select id from (
        select id, ended_at, sum(bytes) over (order by ended_at desc, id) as newer from matches where ended_at is not null
      ) as finished
      where ended_at < ${now - LIMITS.replayDays * DAY_MS} or newer > ${LIMITS.allReplaysBytes}`.execute(this.#db);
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
