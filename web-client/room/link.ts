import { Link, type LinkListener } from '../../client/link.ts';

const SILENCE_MS = 3000;

/** A phone that slept may hold a socket that is dead, or full of the past. This link starts anew when the page is shown. */
export class PageLink extends Link {
  readonly #reopen = (): void => {
    if (!document.hidden) this.open();
  };

  constructor(url: string, listener: LinkListener) {
    super(
      { url, Socket: WebSocket, silenceMs: SILENCE_MS },
      {
        ...listener,
        lost: (loss) => {
          if (loss.final) this.close();
          listener.lost(loss);
        },
      },
    );
  }

  override open(): void {
    document.addEventListener('visibilitychange', this.#reopen);
    super.open();
  }

  override close(): void {
    document.removeEventListener('visibilitychange', this.#reopen);
    super.close();
  }
}
