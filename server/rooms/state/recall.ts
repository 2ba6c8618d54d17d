/** Starting a room from the levels that its host has solved before. */
import type { Profile } from '../../../shared/profile.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Games } from '../../game-catalogue.ts';
import { reopenLobby } from './choice.ts';
import type { Room } from './room.ts';

/** It changes nothing once a match has been started, or during a vote. */
export function recallSolved(room: Room, solved: Profile['solved'], games: Games): Room {
  if (room.matches > 0 || room.poll || room.podium) return room;
  const [memories, formats] = [{ ...room.memories }, { ...room.formats }];
  for (const [id, levels] of Object.entries(solved)) {
    const memory = games.attempt(id, () => games.find(id)?.rules.profile?.recall?.(levels, memories[id]), undefined);
    if (memory !== undefined) [memories[id], formats[id]] = [memory, games.format(id)];
  }
  const recalled = { ...room, memories, formats };
  const reopened = room.choice.game in solved ? reopenLobby(recalled, games) : recalled;
  return reopened instanceof Refusal ? room : reopened;
}
