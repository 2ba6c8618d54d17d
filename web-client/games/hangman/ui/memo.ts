import { Component, type ComponentChildren, type ComponentClass } from 'preact';

/** Makes a component that is rendered again only when one of its props has changed. `draw` cannot use hooks. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return (Object.keys(next) as (keyof Props)[]).some((name) => next[name] !== this.props[name]);
    }

    override render(): ComponentChildren {
      return draw(this.props);
    }
  };
}
