import type { Language } from './language.ts';

type Load = () => Promise<Language>;

const LANGUAGES: [RegExp, Load][] = [
  [/\.([cm]?[jt]sx?|svelte|vue)$/, async () => (await import('./typescript.ts')).typescript],
  [/\.py$/, async () => (await import('./python.ts')).python],
  [/\.go$/, async () => (await import('./go.ts')).go],
  [/\.rs$/, async () => (await import('./rust.ts')).rust],
  [/\.java$/, async () => (await import('./java.ts')).java],
];

export function languageOf(path: string): Load | undefined {
  return LANGUAGES.find(([name]) => name.test(path))?.[1];
}
