import { nameOf, parseModule } from './syntax.ts';

/** A name that a module passes on from another. Both names are `*` for `export * from`. */
export interface Reexport {
  exported: string;
  from: string;
  original: string;
}

/** What a module exports without declaring it. */
export function readReexports(path: string, text: string): Reexport[] {
  const statements = (/\bexport\s*(type\s*)?[*{]/.test(text) && parseModule(path, text)?.body) || [];
  const imported = new Map<string, Omit<Reexport, 'exported'>>();
  for (const statement of statements) {
    if (statement.type !== 'ImportDeclaration') continue;
    for (const specifier of statement.specifiers) {
      const whole = specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';
      const original = 'imported' in specifier ? nameOf(specifier.imported)! : whole;
      imported.set(specifier.local.name, { from: statement.source.value, original });
    }
  }
  return statements.flatMap((statement): Reexport[] => {
    if (statement.type === 'ExportAllDeclaration')
      return [{ exported: '*', from: statement.source.value, original: '*' }];
    if (statement.type !== 'ExportNamedDeclaration') return [];
    return statement.specifiers.flatMap((specifier) => {
      const local = 'local' in specifier ? nameOf(specifier.local)! : '*';
      const origin = statement.source ? { from: statement.source.value, original: local } : imported.get(local);
      return origin ? { exported: nameOf(specifier.exported)!, ...origin } : [];
    });
  });
}

/** Where a name that is taken from a module may really come from, as specifiers with the name there. */
export function originsOf(reexports: Reexport[], name: string): [specifier: string, name: string][] {
  const named = reexports.filter(({ exported }) => name === '*' || exported === name);
  if (named.length > 0 || name === 'default') return named.map(({ from, original }) => [from, original]);
  return reexports.filter(({ exported }) => exported === '*').map(({ from }) => [from, name]);
}
