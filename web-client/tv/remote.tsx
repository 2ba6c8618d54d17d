/** Works the big screen with a television's remote: the arrows move the focus, and OK, which is Enter, presses. */
import { render } from 'preact';
import { LANGUAGE_NAMES } from '../../shared/languages.ts';
import { messages } from '../i18n/messages.ts';
import { changeLanguage, language } from '../kit/language.ts';
import { type Direction, nearest } from './nearest.ts';
import './tv.css';

/** Links are left out, since each leads away from the big screen. */
const CONTROLS = 'button:not(:disabled), select, input';
/** What is covered, and what only a player can use. */
const SKIPPED = '[inert], [data-players-only]';

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Lasts until the page is left, since every way out of the big screen loads another page. */
export function followRemote(): void {
  window.addEventListener('keydown', onKey, { capture: true });
  document.documentElement.toggleAttribute('data-remote', true);
}

function onKey(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  // A keyboard's letters go to the code, if the page asks for one.
  if (/^[a-z]$/i.test(event.key)) document.querySelector<HTMLElement>('.tv-code input')?.focus();
  if ((!direction && event.key !== 'Enter') || event.altKey || event.ctrlKey || event.metaKey) return;
  const controls = reachableControls();
  const current = controls.find((control) => control === document.activeElement);
  if (current && !direction && !current.matches('.language')) return;
  // An arrow would otherwise change a closed list's value, and for the language that reloads the page.
  event.preventDefault();
  // A game would also take the arrow, and move its map.
  event.stopPropagation();
  if (!current) (controls.find((control) => control.matches('.primary, .first')) ?? controls[0])?.focus();
  else if (!direction) chooseLanguage();
  else {
    const boxes = controls.map((control) => control.getBoundingClientRect());
    controls[nearest(current.getBoundingClientRect(), boxes, direction)]?.focus();
  }
}

function reachableControls(): HTMLElement[] {
  const scope = document.querySelector('dialog[open]') ?? document;
  const isReachable = (control: Element): boolean => control.getClientRects().length > 0 && !control.closest(SKIPPED);
  return Array.from(scope.querySelectorAll<HTMLElement>(CONTROLS)).filter(isReachable);
}

/** Not every browser opens a `<select>` on Enter, so the languages are offered as buttons. */
function chooseLanguage(): void {
  const dialog = Object.assign(document.createElement('dialog'), { className: 'confirm card panel' });
  dialog.setAttribute('aria-label', messages.bar.language);
  render(
    <div class="stack">
      {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
        <button
          key={code}
          type="button"
          lang={code}
          onClick={() => (code === language ? dialog.close() : changeLanguage(code))}
        >
          {name}
        </button>
      ))}
    </div>,
    dialog,
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>(`[lang=${language}]`)?.focus();
}
