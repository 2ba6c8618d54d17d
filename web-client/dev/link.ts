/** The socket to the server of `lantern dev`. */
import { signal } from '@preact/signals';
import { type DevCommand, type DevSnapshot, OTHER_TAB } from '../../shared/dev-protocol.ts';

const RETRY_MS = 500;

export const snapshot = signal<DevSnapshot | undefined>(undefined);
export const status = signal<'connecting' | 'open' | 'lost' | 'other-tab'>('connecting');

let socket: WebSocket | undefined;

export function connect(again = false): void {
  socket = new WebSocket(`ws://${location.host}/dev/ws${again ? '?again' : ''}`);
  socket.onmessage = ({ data }) => {
    snapshot.value = JSON.parse(data);
    status.value = 'open';
  };
  socket.onclose = ({ code }) => {
    status.value = code === OTHER_TAB ? 'other-tab' : 'lost';
    if (code !== OTHER_TAB) setTimeout(connect, RETRY_MS, true);
  };
}

export function send(command: DevCommand): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
}
