import type { JSX } from 'preact';
import lantern from '../lantern.svg';

export function Logo(): JSX.Element {
  return <img class="logo" src={lantern} alt="" />;
}
