/** Picks what a class may see of a tournament: names, scores and replays. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { tidyLine } from '../../../shared/text.ts';
import type { ShownFinal, ShownMatch, ShownRanking, ShownTournament } from '../../../shared/tournament-show.ts';
import type { Entrant } from '../entrants.ts';
import { opponentIn, pupilOf } from '../grades/gradebook.ts';
import type { FinishedRun } from '../grades/measure-scale.ts';
import { type EntrantSide, SCORING, SIDES } from '../sides.ts';
import { REPLAYS } from './results-page.ts';
import { replayForClass } from './shared-replays.ts';
import { type PlayedMatch, rankingsOf } from './standings.ts';

const FINALISTS = 4;

export interface Show {
  readonly tournament: ShownTournament;
  findReplay(id: string): Promise<string | null>;
}

export function showOf({
  title,
  out,
  entrants,
  played,
}: Pick<FinishedRun, 'title' | 'out' | 'entrants' | 'played'>): Show {
  const names = new Map(SIDES.map((side) => [side, publicNames(entrants, side)]));
  const nameOf = (side: EntrantSide, name: string | null | undefined): string => names.get(side)?.get(name ?? '') ?? '';
  const pathOf = ({ fixture }: PlayedMatch): string => join(out, REPLAYS, fixture.replay);
  // A file's name may hold a pupil's id, so a replay goes by its match's key.
  const byId = new Map(played.map((match) => [match.fixture.key, match]));
  const shown = (match: PlayedMatch, side: EntrantSide): ShownMatch => ({
    maze: parse(match.fixture.maze).name,
    seed: match.report.seed,
    opponent: nameOf(side === 'pacman' ? 'ghost' : 'pacman', opponentIn(match, side)) || null,
    score: match.report.score,
    replay: existsSync(pathOf(match)) ? match.fixture.key : null,
  });
  const rankings = rankingsOf(entrants, played).map(({ side, rows }) => ({
    side,
    entrants: rows.flatMap(({ rank, name, mean }) => {
      if (rank === null || mean === null) return [];
      const matches = played.filter(({ fixture }) => fixture[side] === name).map((match) => shown(match, side));
      return { rank, name: nameOf(side, name), mean, matches };
    }),
  }));
  const ranked = rankings.filter((ranking) => ranking.entrants.length > 0);
  return {
    tournament: { title, rankings: ranked, final: ranked[0] ? finalOf(ranked[0]) : null },
    async findReplay(id) {
      const match = byId.get(id);
      if (!match) return null;
      const text = await readFile(pathOf(match), 'utf8').catch(() => '');
      return replayForClass(text, Object.fromEntries(SIDES.map((side) => [side, nameOf(side, match.fixture[side])])));
    },
  };
}

/** An entrant's own name may hold an id, or be its command. Namesakes are numbered. */
function publicNames(entrants: readonly Entrant[], side: EntrantSide): Map<string, string> {
  const names = new Map<string, string>();
  for (const entrant of entrants) {
    if (entrant.side !== side || !('contender' in entrant)) continue;
    const { name, contender } = entrant;
    const isCommand = typeof contender !== 'string' && tidyLine(contender.command) === name;
    const wanted = isCommand ? `#${names.size + 1}` : pupilOf(entrant).name;
    const taken = new Set(names.values());
    let free = wanted;
    for (let number = 2; taken.has(free); number++) free = `${wanted} ${number}`;
    names.set(name, free);
  }
  return names;
}

/** The first match that the best entrants all have a replay of. Each entrant's matches are in the same order. */
function finalOf({ side, entrants }: ShownRanking): ShownFinal | null {
  const best = entrants.slice(0, FINALISTS);
  const index = best[0]?.matches.findIndex((_, at) => best.every(({ matches }) => matches[at]?.replay)) ?? -1;
  const runs = best.flatMap(({ name, rank, matches }) => {
    const match = matches[index];
    return match?.replay ? { ...match, replay: match.replay, name, rank } : [];
  });
  const sign = SCORING[side].lowerIsBetter ? -1 : 1;
  const finalists = runs.map(({ name, rank, score, replay }) => {
    const ahead = runs.filter((other) => (sign * (other.score - score) || rank - other.rank) > 0);
    return { name, place: ahead.length + 1, score, replay };
  });
  return runs[0] ? { maze: runs[0].maze, seed: runs[0].seed, finalists } : null;
}
