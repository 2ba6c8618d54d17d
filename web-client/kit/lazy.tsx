import type { FunctionComponent } from 'preact';
import { download } from './download.ts';
import { useLoaded } from './use-loaded.ts';

/** A component that is downloaded when it is first shown, and is empty until then. For what a page can do without. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const fetchComponent = (): Promise<FunctionComponent<Props>> => download(load);
  return (props) => {
    const Component = useLoaded('component', fetchComponent);
    return typeof Component === 'function' ? <Component {...props} /> : null;
  };
}
