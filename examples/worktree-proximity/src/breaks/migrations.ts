import { posix } from 'node:path';
import { type Files, filesOf, folderOf } from './files.ts';
import type { Break, Sides } from './types.ts';

const FOLDER =
  /(^|\/)[^/]*(migrat|alembic|evolutions|drizzle|changelog)[^/]*\/|(^|\/)(db|sql|schema|versions)\/[^/]*$/i;
const CODE = /\.(sql|py|rb|[cm]?[jt]s|go|rs|java|kt|php|exs|cs|xml|ya?ml|cql|surql)$/i;

export function mayBeMigration(path: string): boolean {
  return CODE.test(path) && (FOLDER.test(path) || /(^|\/)(V\d[\d._]*__[^/]*|\d[^/]*\.sql)$/.test(path));
}

/** A place in a series of migrations, which only one of them can take. */
interface Claim {
  series: string;
  place: string;
  symbol: string;
  /** The file or folder that is the migration, without `.up` or `.down`. */
  migration: string;
  path: string;
  line: number;
}

/** Two new migrations with one number, or that follow one parent. */
export async function findMigrationClashes({ base, ours, theirs }: Sides): Promise<Break[]> {
  if (!ours.changed.some(mayBeMigration) || !theirs.changed.some(mayBeMigration)) return [];
  const before = filesOf(base, []);
  const [first, second] = [
    await claimsOf(filesOf(ours, ours.changed), before),
    await claimsOf(filesOf(theirs, theirs.changed), before),
  ];
  // What both sides have is one migration, as after a cherry-pick.
  const without = (claims: Claim[], others: Claim[]): Claim[] =>
    claims.filter((claim) => !others.some(({ migration }) => migration === claim.migration));
  const taken = without(first, second);
  const breaks = new Map<string, Break>();
  for (const { series, place, symbol, migration, path, line } of without(second, first)) {
    const rival = taken.find((claim) => claim.series === series && claim.place === place);
    if (rival && !breaks.has(migration))
      breaks.set(migration, {
        kind: 'migration',
        symbol,
        change: 'added',
        by: 'ours',
        definedIn: rival.path,
        usedIn: path,
        line,
      });
  }
  return [...breaks.values()];
}

async function claimsOf(side: Files, base: Files): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const path of side.changed.filter(mayBeMigration)) {
    const text = await side.read(path);
    if (text === undefined || (await base.read(path)) !== undefined) continue;
    const parents = parentClaims(path, text);
    // Alembic's names start with a hash or a date, and only its parents order them.
    const numbered = /^down_revision\b/m.test(text) ? undefined : numberClaim(path);
    const isNew = numbered && !(await base.list(numbered.series)).includes(numbered.migration);
    claims.push(...(isNew ? [numbered] : []), ...parents);
  }
  return claims;
}

/** `0007_tax.py`, `V1_2__tax.sql`, `007_tax.up.sql`, `7.sql`, or the folder in `2024-05-01-120000_tax/up.sql`. */
function numberClaim(path: string): Claim | undefined {
  const isInOwnFolder = /^(up|down|migration)\.\w+$/.test(posix.basename(path));
  const own = isInOwnFolder ? folderOf(path) : path;
  const name = posix.basename(own);
  const symbol = /^(?:V\d+(?:[._]\d+)*(?=__)|(?:m|Version)?\d+(?:[-_.T]\d+(?=[-_.]|$))*(?=[-_.]|$))/.exec(name)?.[0];
  // A day alone is no number: tools that name by it order a day's migrations by the rest of the name.
  if (!symbol || /^\d{4}[-_]\d\d[-_]\d\d$/.test(symbol)) return undefined;
  const parts = symbol.match(/\d+/g)!.map((part) => part.replace(/^0+(?=\d)/, ''));
  const place = (/^\d{4}_.*\.py$/.test(name) ? parts.slice(0, 1) : parts).join('.');
  const migration = isInOwnFolder ? own : own.replace(/(\.(up|down|do|undo))?\.\w+$/, '');
  return { series: folderOf(own), place, symbol, migration, path, line: 1 };
}

/** Alembic's `down_revision`, and a Django migration's dependency in its own app. */
function parentClaims(path: string, text: string): Claim[] {
  const alembic = /^down_revision\b[^=\n]*=\s*(\([^)]*\)|.*)/m.exec(text);
  const django = /^\s+dependencies\s*=\s*\[([^\]]*)\]/m.exec(text);
  const match = alembic ?? django;
  if (!match || !path.endsWith('.py') || /^branch_labels\b[^=\n]*=\s*[(['"]/m.test(text)) return [];
  const quoted = [...match[1]!.matchAll(/['"]([^'"]+)['"]/g)].map(([, name]) => name!);
  const app = posix.basename(folderOf(folderOf(path)));
  const parents = alembic ? quoted : quoted.filter((_, index) => quoted[index - 1] === app);
  const line = text.slice(0, match.index + match[0].search(/\S/)).split('\n').length;
  const migration = path.replace(/\.py$/, '');
  return parents.map((symbol) => ({ series: folderOf(path), place: `after ${symbol}`, symbol, migration, path, line }));
}
