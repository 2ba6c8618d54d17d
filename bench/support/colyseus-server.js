// The same Pacman rules in a Colyseus room: a schema for the state, validated messages, and its own game loop. Where
// there was a choice it has the cheaper one: small integer fields, and one patch straight after each tick.
import { defineRoom, defineServer, Room, validate } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { z } from 'zod';
import { SEATS } from '../../dist/server/games/pacman/load/generator.js';
import { TICK_MS } from '../../dist/server/games/pacman/load/player.js';
import { COUNTDOWN_MS } from '../../dist/server/matches/state/match-time.js';
import { pacman } from '../../dist/shared/games/pacman/game.js';
import { DIRECTIONS, MOVES } from '../../dist/shared/games/pacman/maze.js';
import { report } from './report.js';

const Actor = schema({ row: t.uint8(), col: t.uint8(), direction: t.uint8() }, 'Actor');
const Meeting = schema(
  { row: t.uint8(), col: t.uint8(), ghost: t.string(), loser: t.string(), points: t.uint16() },
  'Meeting',
);
const State = schema(
  {
    turn: t.uint16(),
    score: t.uint32(),
    power: t.uint8(),
    lives: t.uint8(),
    mode: t.string(),
    result: t.string(),
    width: t.uint8(),
    tiles: t.array('uint8'),
    actors: t.array(Actor),
    meetings: t.array(Meeting),
  },
  'State',
);

const OPTIONS = pacman.options.parse({});
const ROSTER = SEATS.map((seat) => ({ seat, kind: 'person', away: false }));

class PacmanRoom extends Room {
  maxClients = SEATS.length;
  state = new State();
  messages = {
    steer: validate(z.object({ direction: z.enum(DIRECTIONS) }), (client, { direction }) => {
      if (this.match) this.match = pacman.act(this.match, client.userData, { type: 'steer', direction }, this.now);
    }),
    start: () => this.start(),
    serverView: (client) => client.send('serverView', this.shown),
  };

  onCreate() {
    this.setTimestep(() => this.update(), TICK_MS);
    this.patchRate = null;
  }

  onJoin(client) {
    client.userData = SEATS[this.clients.length - 1];
  }

  start() {
    this.match = pacman.setup(OPTIONS, ROSTER, 0);
    this.now = -COUNTDOWN_MS;
    this.show(pacman.view(this.match, []));
  }

  update() {
    this.now += TICK_MS;
    if (this.match && this.now >= pacman.next(this.match).wakeAt) {
      this.match = pacman.tick(this.match, this.now);
      this.show(pacman.view(this.match, []));
      if (pacman.outcome(this.match)) this.match = undefined;
    }
    this.broadcastPatch();
  }

  /** Only what the rules have replaced is looked at. */
  show(view) {
    const { state, shown } = this;
    this.shown = view;
    state.turn = view.turn;
    state.score = view.score;
    state.power = view.power;
    state.lives = view.lives;
    state.mode = view.mode;
    state.result = view.result ?? '';
    view.actors.forEach((actor, place) => {
      if (actor === shown?.actors[place]) return;
      if (!shown) state.actors.push(new Actor());
      const own = state.actors[place];
      own.row = actor.row;
      own.col = actor.col;
      own.direction = MOVES.indexOf(actor.direction);
    });
    if (view.maze !== shown?.maze) this.showMaze(view.maze, shown?.maze ?? []);
    if (view.meetings === shown?.meetings) return;
    state.meetings.clear();
    for (const meeting of view.meetings) state.meetings.push(new Meeting().assign(meeting));
  }

  showMaze(rows, before) {
    this.state.width = rows[0].length;
    rows.forEach((text, row) => {
      if (text === before[row]) return;
      for (let col = 0; col < text.length; col++) {
        if (text[col] !== before[row]?.[col]) this.state.tiles[row * text.length + col] = text.charCodeAt(col);
      }
    });
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { pacman: defineRoom(PacmanRoom) } }).listen(0, '127.0.0.1');
report(transport.server.address().port);
