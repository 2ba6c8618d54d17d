import { messages } from './i18n/messages.ts';
import { readSetting } from './kit/storage.ts';

const { offered } = messages.join;
const friendlyName = offered[Math.floor(Math.random() * offered.length)] ?? messages.guest;

/** The name that was last used on this device, or else a friendly one. */
export function ownName(): string {
  return readSetting('name')?.trim() || friendlyName;
}
