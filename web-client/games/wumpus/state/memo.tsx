import { Component, type ComponentType, type FunctionComponent, type JSX } from 'preact';
import { isSame } from './is-same.ts';

/** Returns a component that its parent renders again only if its props differ in content. */
export function memo<Props extends object>(Inner: FunctionComponent<Props>): ComponentType<Props> {
  return class Memo extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !isSame(this.props, next);
    }

    override render(): JSX.Element {
      return <Inner {...this.props} />;
    }
  };
}
