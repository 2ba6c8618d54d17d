import type { ComponentType, JSX } from 'preact';
import { useLoaded } from '../kit/use-loaded.ts';
import { hasPartyText, loadPartyText } from './i18n/messages.ts';

/** For a component that a match's screen may show before `partyMessages` has loaded. It appears once that has. */
export function withText<Props extends object>(Component: ComponentType<Props>): (props: Props) => JSX.Element | null {
  return (props) => {
    useLoaded(hasPartyText.value ? undefined : 'text', loadPartyText);
    return hasPartyText.value ? <Component {...props} /> : null;
  };
}
