import { useEffect, useState } from 'preact/hooks';

/** The width below which styles/lobby.css sets the lobby in one column. */
const isNarrow = (): boolean => matchMedia('(max-width: 45.99rem)').matches;

export function useNarrow(): boolean {
  const [narrow, setNarrow] = useState(isNarrow);
  useEffect(() => {
    const update = (): void => setNarrow(isNarrow());
    update();
    window.addEventListener('resize', update);
    return () => window.removeEventListener('resize', update);
  }, []);
  return narrow;
}
