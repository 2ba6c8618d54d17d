import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Choices, readList, readListInSteps, type WordList } from '../../../../shared/games/hangman/list-file.ts';
import type { Language } from '../../../../shared/games/hangman/view.ts';
import type { Refusal } from '../../../../shared/refusal.ts';

/** A text up to this long is read at once, so that typing does not make the entries flicker. */
const MAX_AT_ONCE = 20_000;
/** How long a longer one is read before the page may draw and answer a tap. */
const SLICE_MS = 25;

type Read = WordList | Refusal;

/** What the text holds: `null` if it is empty, and `undefined` while it is being read. */
export function useList(text: string, language: Language, choices: Choices): Read | null | undefined {
  const job = useMemo(() => {
    if (text.length > MAX_AT_ONCE) return { steps: readListInSteps(text, language, choices) };
    return { list: text.trim() ? readList(text, language, choices) : null };
  }, [text, language, choices]);
  const [done, setDone] = useState<{ job: object; list: Read }>();
  useEffect(() => {
    const { steps } = job;
    if (!steps) return;
    const work = (): void => {
      const until = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < until) step = steps.next();
      if (step.done) setDone({ job, list: step.value });
      else timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [job]);
  return done?.job === job ? done.list : job.list;
}
