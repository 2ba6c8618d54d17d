import { useLayoutEffect } from 'preact/hooks';

/** Gives `<html>` this class while the component is mounted and `on` is true. */
export function useRootClass(name: string, on = true): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle(name, on);
    return () => classList.remove(name);
  }, [name, on]);
}
