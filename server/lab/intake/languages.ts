/** The languages whose programs are found, built and run without being told how. */
import { extname } from 'node:path';

export const LANGUAGES = ['Python', 'JavaScript', 'C', 'C++', 'Java'] as const;
export type Language = (typeof LANGUAGES)[number];

const EXTENSIONS: Readonly<Record<Language, readonly string[]>> = {
  Python: ['.py', '.pyw'],
  JavaScript: ['.js', '.mjs', '.cjs'],
  C: ['.c'],
  'C++': ['.cpp', '.cc', '.cxx', '.c++'],
  Java: ['.java'],
};

export interface SourceFile {
  /** Relative to the submission, with `/` between names. */
  readonly file: string;
  readonly language: Language;
  readonly text: string;
}

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find((language) => EXTENSIONS[language].includes(extname(file).toLowerCase()));
}

/** C, C++ or Java with its comments and literals blanked. An unclosed one runs to its end, which keeps this linear. */
export function codeOf(text: string): string {
  return text.replace(
    /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g,
    ' ',
  );
}

/** Any script can be run. A compiled language needs a `main`. */
export function canStart({ language, text }: SourceFile): boolean {
  if (language === 'Python' || language === 'JavaScript') return text.trim() !== '';
  return (language === 'Java' ? /\bvoid\s+main\s*\(/ : /\bmain\s*\(/).test(codeOf(text));
}

/** The last names, without extensions, of what a file imports or includes. `folders` has the names of the submission's folders. */
export function namesUsedBy({ language, text }: SourceFile, folders: ReadonlySet<string> = new Set()): string[] {
  if (language === 'Java') return [];
  if (language === 'Python')
    return [...text.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import[ \t]([^#\n]*)/gm)].flatMap(([, from, names = '']) => {
      // What comes from a package is a module, and what comes from a module is not.
      const isPackage = from === undefined || from.endsWith('.') || folders.has(from.replace(/^.*\./, ''));
      return `${from ?? ''} ${isPackage ? names : ''}`.split(/[\s,.]+/);
    });
  const used =
    language === 'JavaScript'
      ? /(?:require|from|import)[ (]{0,3}["'`]\.([^"'`\n]{1,200})/g
      : /#include {0,3}"([^"\n]{1,200}\.c\w{0,2})"/g;
  return [...text.matchAll(used)].map(([, path = '']) => path.replace(/^.*\//, '').replace(/\.\w+$/, ''));
}
