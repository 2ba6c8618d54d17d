/**
 * The state of a match, which dispatches to one of the four rule sets. In a trial, the editor is suspended while its
 * map is played as a colony or a rescue.
 */
import {
  type MatchTime,
  type Next,
  type Outcome,
  type Returning,
  type Roster,
  type SeatId,
  unchangedSeats,
} from '../../game.ts';
import { Refusal } from '../../refusal.ts';
import { actInBattle, type BattleMatch, battleView, nextInBattle, reseatBattle, tickBattle } from './battle/match.ts';
import { battleOutcome } from './battle/standings.ts';
import { actInColony, type ColonyMatch, colonyView, isWon, startColony, tickColony } from './colony/match.ts';
import { type Progress, progressIn, reseatColony } from './colony/progress.ts';
import { actInEditor, type EditorMatch, editorView, endStrokes, isWorkedOn } from './editor/match.ts';
import { recordAfter } from './levels/party-record.ts';
import { customMap, type Memory } from './maps/choose.ts';
import { nextOf, PAUSED } from './pace.ts';
import { refuse } from './refusals.ts';
import { actInRescue } from './rescue/inputs.ts';
import { nextInRescue, type RescueMatch, startRescue, statusOfMatch, tickRescue } from './rescue/match.ts';
import { rescueView } from './rescue/rescue-view.ts';
import { reseatRescue } from './rescue/reseat.ts';
import type { LemmingsInput, LemmingsView } from './view.ts';
import { hasExit } from './write-file.ts';

export type ActiveMatch = ColonyMatch | RescueMatch | BattleMatch | EditorMatch;

export type LemmingsState = {
  readonly play: ActiveMatch;
  /** The suspended editor, during a trial. */
  readonly editor: EditorMatch | null;
  readonly roster: Roster;
  readonly crew: boolean;
  readonly memory: Memory;
};

/** These reach the suspended editor during a trial, so that one player's trial loses nothing of another's work. */
const EDITS: readonly LemmingsInput['type'][] = ['stroke', 'resize', 'terms', 'open'];

export function act(state: LemmingsState, seat: SeatId, input: LemmingsInput, now: MatchTime): LemmingsState | Refusal {
  const { play, editor, crew, roster } = state;
  // Two players may ask at once to start or end a trial. The second request then has nothing left to do.
  if (input.type === 'edit' && (editor || play.rules === 'editor'))
    return { ...state, play: editor ?? play, editor: null };
  if (input.type === 'try' && editor) return state;
  if (editor && EDITS.includes(input.type)) {
    const edited = actInEditor(editor, seat, input);
    return edited instanceof Refusal ? edited : { ...state, editor: edited };
  }
  if (input.type === 'try' && play.rules === 'editor') {
    if (!hasExit(play.level.rows)) return refuse('needs-exit');
    const map = customMap(play.level);
    return {
      ...state,
      editor: play,
      play: input.rules === 'colony' ? startColony(map) : startRescue(map, crew, roster, now),
    };
  }
  const next = actIn(play, seat, input, now);
  return next instanceof Refusal ? next : withPlay(state, next);
}

function actIn(play: ActiveMatch, seat: SeatId, input: LemmingsInput, now: MatchTime): ActiveMatch | Refusal {
  if (play.rules === 'editor') return actInEditor(play, seat, input);
  if (play.rules === 'battle') return actInBattle(play, seat, input, now);
  return play.rules === 'colony' ? actInColony(play, seat, input, now) : actInRescue(play, seat, input, now);
}

/** Giving up a trial goes back to the editor. */
function withPlay(state: LemmingsState, play: ActiveMatch): LemmingsState {
  const { editor } = state;
  return editor && play.rules === 'rescue' && play.givenUp
    ? { ...state, play: editor, editor: null }
    : { ...state, play };
}

export function tick(state: LemmingsState, now: MatchTime): LemmingsState {
  const { play } = state;
  if (play.rules === 'editor') return state;
  if (play.rules === 'battle') return withPlay(state, tickBattle(play, now));
  return withPlay(state, play.rules === 'colony' ? tickColony(play, now) : tickRescue(play, now));
}

export function reseat(state: LemmingsState, roster: Roster, now: MatchTime, returning: Returning = {}): LemmingsState {
  const { play, editor } = state;
  const unchanged = unchangedSeats(state.roster, roster);
  const isVacated = (seat: SeatId): boolean => !unchanged.includes(seat);
  const reseated = { ...state, roster, editor: editor && endStrokes(editor, isVacated) };
  if (play.rules === 'editor') return withPlay(reseated, endStrokes(play, isVacated));
  if (play.rules === 'colony') return withPlay(reseated, reseatColony(play, isVacated, returning));
  if (play.rules === 'battle') return withPlay(reseated, reseatBattle(play, roster, isVacated));
  return withPlay(reseated, reseatRescue(play, roster, isVacated, now));
}

/** Only a colony has personal scores, and a trial counts for nothing. */
export function progress({ play, editor }: LemmingsState, seat: SeatId): Progress | undefined {
  return play.rules === 'colony' && !editor ? progressIn(play, seat) : undefined;
}

export function next({ play }: LemmingsState): Next {
  if (play.rules === 'battle') return nextInBattle(play);
  return play.rules === 'rescue' ? nextInRescue(play) : nextOf(play.rules === 'colony' ? play.pace : PAUSED);
}

export function view({ play, editor }: LemmingsState): LemmingsView {
  if (play.rules === 'editor') return editorView(play);
  if (play.rules === 'battle') return battleView(play);
  return play.rules === 'colony' ? colonyView(play, editor !== null) : rescueView(play, editor !== null);
}

/** Except in a battle, all win or lose together. A score is lemmings saved: in a colony, those that the player added. */
export function outcome({ play, editor, roster }: LemmingsState): Outcome | undefined {
  const all = (rank: number, score: (seat: SeatId) => number): Outcome => ({
    standings: roster.map(({ seat }) => ({ seat, rank, score: score(seat) })),
  });
  if (editor) return undefined;
  if (play.rules === 'battle') return battleOutcome(play);
  if (play.rules === 'editor') return play.done ? { ...all(1, () => 0), friendly: true } : undefined;
  if (play.rules === 'colony') return isWon(play) ? all(1, (seat) => play.scores[seat] ?? 0) : undefined;
  const status = statusOfMatch(play);
  return status === 'won' || status === 'given-up' ? all(status === 'won' ? 1 : 2, () => play.world.saved) : undefined;
}

export function remember({ play, editor, memory }: LemmingsState): Memory {
  const painter = editor ?? (play.rules === 'editor' ? play : null);
  if (painter) return isWorkedOn(painter) || !memory.painted ? { ...memory, painted: painter.level } : memory;
  if (play.rules === 'battle') {
    const { id } = play.arena;
    return { ...memory, arenas: [...(memory.arenas ?? []).filter((other) => other !== id), id] };
  }
  if (play.rules !== 'rescue' || play.solution.length === 0 || !play.id) return memory;
  const solved = statusOfMatch(play) === 'won' ? [...new Set([...memory.solved, play.id])] : memory.solved;
  const party = recordAfter(play, memory.party);
  return { ...memory, solved, ...(party && { party }) };
}
