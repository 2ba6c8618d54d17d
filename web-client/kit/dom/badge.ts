import { icon } from '../icon.ts';
import { lookOf as knownLook, type Look, SHORT_NAME_LENGTH } from '../looks.ts';

/** The colour and shape of an occupant's `look`. */
export function lookOf(look: number): Look {
  if (!Number.isInteger(look) || look < 0) throw new TypeError(`Expected an occupant's look, such as 0, not ${look}.`);
  return { ...knownLook(look) };
}

/** A player's colour and shape, as tall as the text beside it. Screen readers skip it. */
export function badge(look: number): SVGSVGElement {
  const { colour, shape } = lookOf(look);
  const svg = icon(shape);
  svg.setAttribute('class', 'badge');
  svg.setAttribute('fill', colour);
  return svg;
}

/** A badge and a name. The name goes in as text, and right-to-left text cannot reorder what is around it. */
export function nameTag({ look, name }: { readonly look: number; readonly name: string }): HTMLElement {
  const tag = Object.assign(document.createElement('span'), { className: 'name-tag' });
  const text = Object.assign(document.createElement('bdi'), { textContent: name });
  text.classList.toggle('long', name.length > SHORT_NAME_LENGTH);
  tag.append(badge(look), text);
  return tag;
}
