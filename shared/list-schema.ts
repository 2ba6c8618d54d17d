import { z } from 'zod';

/** An array schema that reports only its first bad item. Reporting each of thousands would hold up every room. */
export function listSchema<Item extends z.ZodType>(list: z.ZodArray<Item>): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => {
    if (!Array.isArray(value)) return value;
    const bad = value.findIndex((item) => !z.validate(list.element, item));
    return bad < 0 ? value : value.slice(0, bad + 1);
  }, list);
}
