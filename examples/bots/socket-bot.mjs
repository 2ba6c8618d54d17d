// Plays a seat over the WebSocket itself: node socket-bot.mjs http://localhost:3000/r/CODE ghost1
// From Node 22 WebSocket is built in, and this import can go.
import { WebSocket } from 'ws';

const [link, seat = 'pacman'] = process.argv.slice(2);
const STEPS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
const BACK = { left: 'right', right: 'left', up: 'down', down: 'up' };

/** To a pellet next door if there is one, or else anywhere but back. */
function choose({ maze, actors }) {
  const { row, col, direction } = actors.find((actor) => actor.seat === seat);
  const tile = (way) => maze[row + STEPS[way][0]]?.[col + STEPS[way][1]] ?? '#';
  const open = Object.keys(STEPS).filter((way) => !(seat === 'pacman' ? '#DH' : '#').includes(tile(way)));
  const onward = open.filter((way) => way !== BACK[direction]);
  const meal = onward.find((way) => seat === 'pacman' && 'oO'.includes(tile(way)));
  return meal ?? onward[Math.floor(Math.random() * onward.length)] ?? open[0] ?? 'none';
}

const socket = new WebSocket(link.replace(/^http/, 'ws').replace('/r/', '/ws/'));
const send = (message) => socket.send(JSON.stringify(message));

socket.onopen = () => {
  send({ type: 'hello', protocol: 1, name: 'Socket bot', role: 'program', patches: false });
  send({ type: 'sit', seat });
};
socket.onmessage = ({ data }) => {
  const { type, view, message } = JSON.parse(data);
  if (type === 'error') console.error(message);
  if (type !== 'view' || !view.maze || view.result) return;
  send({ type: 'input', seat, input: { type: 'move', turn: view.turn, direction: choose(view) } });
};
