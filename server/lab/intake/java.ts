/** Java wants a public class in a file of its name, which a platform or a browser may have changed. */
import { codeOf } from './languages.ts';

export interface JavaNames {
  /** The package's names, outermost first. */
  readonly folders: readonly string[];
  /** The name that the file must have, without `.java`. */
  readonly type: string | undefined;
  /** The class with `main`, as `java` wants it. */
  readonly main: string | undefined;
}

const PACKAGE = /\bpackage\s+([\p{L}\d_$.]+)\s*;/u;
const TOKEN = /[{}]|\bpublic\b|\bvoid\s+main\s*\(|\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)/gu;

export function javaNames(text: string): JavaNames {
  const code = codeOf(text);
  const folders = PACKAGE.exec(code)?.[1]?.split('.').filter(Boolean) ?? [];
  /** For each open brace, the type that it began, if it began one. */
  const open: (string | undefined)[] = [];
  const found: { first?: string; public?: string; main?: string } = {};
  let declared: string | undefined;
  let isPublic = false;
  for (const [token, name] of code.matchAll(TOKEN)) {
    if (token === '{') open.push(declared);
    else if (token === '}') open.pop();
    else if (token === 'public') isPublic ||= open.length === 0;
    else if (!name) found.main ??= open.filter(Boolean).join('$');
    else if (open.length === 0) {
      found.first ??= name;
      if (isPublic) found.public ??= name;
    }
    declared = name;
  }
  return { folders, type: found.public ?? found.first, main: found.main && [...folders, found.main].join('.') };
}
