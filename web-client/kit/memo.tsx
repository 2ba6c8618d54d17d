import { Component, type ComponentType, type FunctionComponent, type JSX } from 'preact';

/** Returns a component that its parent renders again only if `isSame` says that its props have changed. */
export function memo<Props extends object>(
  Inner: FunctionComponent<Props>,
  isSame: (before: Props, after: Props) => boolean = isShallowEqual,
): ComponentType<Props> {
  return class Memo extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !isSame(this.props, next);
    }

    override render(): JSX.Element {
      return <Inner {...this.props} />;
    }
  };
}

function isShallowEqual<Props extends object>(before: Props, after: Props): boolean {
  return (Object.keys({ ...before, ...after }) as (keyof Props)[]).every((name) => before[name] === after[name]);
}
