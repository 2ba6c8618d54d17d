/**
 * Wraps a game so that every change of its roster is checked: each person has afterwards what they had when they last sat,
 * and a newcomer has nothing. It keeps its ledger in the state, so that a rollback undoes that too.
 */
import { ok } from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../shared/refusal.ts';

const bySeat = (list, seat) => list?.find((one) => one.seat === seat);

/** From a seat's view: its `points`, and its `fate` and secrets in this `round`. Undefined if nothing is personal. */
const HOLDINGS = {
  hangman(view, seat) {
    const { score, progress } = bySeat(view.players, seat);
    const racing = progress && (progress.found > 0 || progress.parts > 0);
    const knowsWord = view.setter === seat && view.stage !== 'setting';
    const secrets =
      view.mode === 'race' && view.stage === 'guessing' && (/\p{L}/u.test(view.masked) || view.misses.length > 0);
    ok(racing || !secrets, `${seat} sees letters that they have not tried.`);
    return { points: score, round: view.round, fate: racing ? progress : knowsWord ? 'set the word' : null };
  },
  wumpus: (view, seat) => ({
    points: 0,
    round: view.descent?.depth ?? 0,
    fate: bySeat(view.hunters, seat).alive ? null : 'fallen',
  }),
  pacman: (view, seat) => view.players && { points: bySeat(view.players, seat).score, round: 0, fate: null },
  // A colony's scores are in no view.
  lemmings: (_view, seat, { play: { scores }, editor }) =>
    scores && !editor && { points: scores[seat] ?? 0, round: 0, fate: null },
};

const NOTHING = { points: 0, round: 0, fate: null };

function follows(had, has) {
  // A setter is paid when the word ends, which a change of the roster can bring about.
  const paid = had.fate === 'set the word' && has.points > had.points;
  return (has.points === had.points || paid) && isDeepStrictEqual(has.fate, had.round === has.round ? had.fate : null);
}

/** What it comes across is added to `reached`. */
export function audited({ id, rules, ...registration }, reached: Set<string>) {
  const holdings = (state, seat) => HOLDINGS[id](rules.view(state, id === 'hangman' ? [seat] : 'all'), seat, state);
  const lifted = (name) => rules[name] && ((state, ...rest) => rules[name](state.game, ...rest));
  const stepped =
    (name) =>
    (state, ...rest) => {
      const game = rules[name](state.game, ...rest);
      return game instanceof Refusal ? game : game === state.game ? state : { ...state, game };
    };

  function reseat(before, roster, ...rest) {
    const game = rules.reseat(before.game, roster, ...rest);
    const people = (all) => all.filter(({ holder }) => holder);
    const sitting = people(before.roster).map(({ holder, seat }) => ({
      holder,
      seat,
      had: holdings(before.game, seat),
    }));
    if (rules.outcome(game) || sitting.some(({ had }) => !had)) return { ...before, game, roster };
    const stayed = (one) => roster.some(({ holder, seat }) => holder === one.holder && seat === one.seat);
    let ledger = [...before.ledger, ...sitting.filter((one) => !stayed(one))];
    for (const { holder, seat } of people(roster)) {
      const has = holdings(game, seat);
      if (!has) continue;
      const same = sitting.find((one) => one.holder === holder && one.seat === seat);
      const own = same ? [same] : ledger.filter((one) => one.holder === holder);
      const kept = own.find(({ had }) => follows(had, has));
      ok(
        own.length > 0 ? kept : follows(NOTHING, has),
        `${holder} has ${JSON.stringify(has)} in ${seat}, and had ${JSON.stringify(own)}.`,
      );
      ledger = ledger.filter((one) => one !== kept);
      const worth = ({ had }) => had.points > 0 || had.fate !== null;
      if (kept && !same && worth(kept)) reached.add(`came back to ${id}`);
      if (own.length === 0 && ledger.some((one) => one.seat === seat && worth(one))) reached.add(`replaced in ${id}`);
    }
    return { game, roster, ledger };
  }

  const readers = ['next', 'eyes', 'view', 'hidesNothing', 'outcome', 'remember', 'progress', 'score'];
  return {
    ...registration,
    id,
    rules: {
      ...rules,
      ...Object.fromEntries(readers.map((name) => [name, lifted(name)])),
      setup: (options, roster, ...rest) => ({ game: rules.setup(options, roster, ...rest), roster, ledger: [] }),
      act: stepped('act'),
      tick: stepped('tick'),
      reseat,
      tables: rules.tables && {
        ...Object.fromEntries(
          Object.entries(rules.tables).map(([name, read]) => [name, (state, ...rest) => read(state.game, ...rest)]),
        ),
        plan: rules.tables.plan,
      },
      profile: rules.profile && {
        ...rules.profile,
        solved: (state) => rules.profile.solved?.(state.game),
        made: (state) => rules.profile.made?.(state.game),
      },
      feats: rules.feats && ((before, after, now) => rules.feats(before.game, after.game, now)),
      board: (options, state, seat) => rules.board?.(options, state.game, seat),
    },
  };
}
