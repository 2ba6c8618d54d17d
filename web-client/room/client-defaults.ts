/** Defaults for the optional members of `GameClient`. */
import type { Json, JsonObject } from '../../shared/json.ts';
import type { ServerInfo } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import type { GameClient, GameMessages } from '../kit/game-client.ts';
import { urlOf } from '../route.ts';

export type AnyClient = GameClient<Json, unknown, Json | undefined, Json>;

type DefaultedMember = 'playNow' | 'fields' | 'brief' | 'mountLobby' | 'verdict';
export type CompleteClient = AnyClient & Required<Pick<AnyClient, DefaultedMember>> & { readonly words: GameMessages };

export function withDefaults(client: AnyClient, { options, picture }: ServerInfo['games'][number]): CompleteClient {
  return {
    playNow: {},
    fields: () => ({ main: supportedFields(options), more: [] }),
    brief: () => ({ goal: client.words.blurb, keys: '', touch: '' }),
    verdict: () => ({ headline: messages.match.over, detail: '', afterMs: 1000 }),
    mountLobby(element) {
      const image = Object.assign(new Image(), { src: urlOf(picture).href, alt: '', className: 'stand-in-picture' });
      element.append(image);
      return () => image.remove();
    },
    ...client,
    words: {
      seat: (id) => id.replace(/^player(\d+)$/, (_id, place) => messages.seats.player(place)),
      options: {},
      refusals: {},
      ...client.words,
      bots: { ...messages.seats.bots, ...client.words.bots },
    },
  };
}

/** The options that the form can render: booleans, numbers and choices. */
function supportedFields(form: JsonObject): string[] {
  return Object.entries((form.properties ?? {}) as Record<string, JsonObject>)
    .filter(([, field]) => field.enum || field.examples || ['boolean', 'integer', 'number'].includes(`${field.type}`))
    .map(([name]) => name);
}
