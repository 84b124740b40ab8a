// Commands whose harm lies in the statement or the request that they send.
import { locate, readOptions, type ShellCommand } from '@agent-bundle/runtime/shell';
import { matchesPattern } from '../command-pattern.ts';
import { ask, type Finding } from '../finding.ts';
import type { Step } from '../line.ts';
import { isTemporary } from '../place.ts';
import { databases } from '../tables/databases.ts';
import { reach } from '../targets.ts';

const SQL_CLIENT =
  /^(psql|pgcli|mysql|mysqlsh|mycli|mariadb|sqlite3?|litecli|duckdb|sqlcmd|invoke-sqlcmd|sqlplus|clickhouse(-client)?|cockroach|cqlsh|snowsql|snow|trino|usql|bq|turso|wrangler|prisma|influx|cypher-shell|aws|gcloud|heroku|supabase|fly|flyctl|pscale|beeline|hive|spark-sql|dolt|libsql)$/;
const INTERPRETER = /^(python[\d.]*|node|bun|deno|tsx|ruby|perl|php|rails|manage\.py|django-admin)$/;
const COMMENT_OR_TEXT = /--(?=\s).*|\/\*[^]*?(\*\/|$)|'[^']*'/g;
const EVERY_ROW = String.raw`(?![^;]*\bwhere\b(?!\s+(1\s*=\s*1|true|1)\s*(;|$)))`;

const statements: [RegExp, RegExp[]][] = [
  [
    SQL_CLIENT,
    [
      /\bdrop\s+(table|database|schema|keyspace|owned|measurement|tablespace|user|role|\w+ (\w+ ){1,4}cascade)\b/i,
      /(?<=^|[;=]|begin)\s*truncate\s+\S+/im,
      /\balter\s+table\b[^;]{0,500}\bdrop\s+(?!constraint|default|not|index|key|foreign|primary)\w+/i,
      new RegExp(String.raw`\bdelete\s+from\s+\S+?\b${EVERY_ROW}`, 'i'),
      new RegExp(String.raw`\bupdate\s+\S+\s+set\b${EVERY_ROW}`, 'i'),
      /\bdetach\s+delete\b/i,
    ],
  ],
  [/^mongo(sh)?$/, [/\.(dropDatabase|drop)\(/, /\.(deleteMany|remove|updateMany)\(\s*(\{\s*\}\s*)?[,)]/]],
  // The calls with which the usual libraries empty a table or a bucket.
  [
    INTERPRETER,
    [
      /\.objects(\.all\(\))?\.delete\(|^[^"]*\b[A-Z]\w+\.(delete|destroy)_all\b|\.(drop_all|drop_database|dropDatabase|flush(all|db)|delete_(bucket|table))\(|\.deleteMany\((\{\s*\})?\)|::truncate\(/,
    ],
  ],
  [/^(redis|valkey|keydb)-cli$/, [/^\s*flush(all|db)\b/im]],
];

/** The SQL that a one-liner hands to a database library. */
function queriesIn(code: string): string[] {
  const calls = code.matchAll(
    /\b(?:exec(?:ute)?(?:script|RawUnsafe)?|query|run|raw|do)\(\s*(["'`])((?:(?!\1).){1,2000})/gs,
  );
  return Array.from(calls, ([, , query]) => query!);
}

/** A trial that ends in a rollback changes nothing, and a temporary table holds nothing. */
function lastingPart(text: string): string {
  if (/^\s*begin\b[^]*\brollback[\s;]*$/i.test(text) && !/\b(commit|end)\b/i.test(text)) return '';
  const temporary = Array.from(text.matchAll(/\bcreate temp(?:orary)? table (\w+)/gi), ([, name]) => name);
  return text.replace(/\bdrop table (\w+)(?=\s*(;|$))/gi, (all, name) => (temporary.includes(name) ? '' : all));
}

function destructiveStatement({ command, place }: Step): string | undefined {
  const { program, args, stdin = '', cwd } = command;
  const isScratch = (arg: string): boolean =>
    arg.includes(':memory:') ||
    (/^[^\s]+\.(db|sqlite3?|duckdb)$/.test(arg) && isTemporary(reach(locate(cwd, arg), place), place));
  if (!statements.some(([clients]) => clients.test(program)) || args.some(isScratch)) return undefined;
  const texts = [
    ...args.map((arg) => arg.replace(/^-[a-zA-Z]*?[ceQq](?=(drop|delete|truncate|update|alter) )/i, '')),
    stdin,
  ];
  const asSql = (queries: string[]): string | undefined => firstDestructive('psql', queries);
  if (/manage\.py dbshell|^db(console)?\b/.test(args.join(' '))) return asSql(texts);
  // Redis takes a command's words as arguments, which the table of databases judges.
  const found = firstDestructive(program, program.endsWith('-cli') ? [stdin] : texts);
  return (
    found ?? (INTERPRETER.test(program) && !stdin.includes(':memory:') ? asSql(texts.flatMap(queriesIn)) : undefined)
  );
}

function firstDestructive(program: string, texts: string[]): string | undefined {
  const [, patterns = []] = statements.find(([clients]) => clients.test(program)) ?? [];
  return texts
    .flatMap((text) => lastingPart(text.replace(COMMENT_OR_TEXT, ' ')).split(';'))
    .find(
      (text) =>
        !/^\s*explain\s+(?!analyze)/i.test(text) && patterns.some((pattern) => pattern.test(text.replace(/\s+/g, ' '))),
    );
}

function sendsDelete({ program, args }: ShellCommand): boolean {
  if (/^(http|https|xh)$/.test(program)) return args.includes('DELETE');
  if (!/^(curl|wget)$/.test(program) && !(/^(gh|glab|az)$/.test(program) && /^(api|rest)$/.test(args[0] ?? '')))
    return false;
  if (args.some((arg) => arg.includes('/_delete_by_query'))) return true;
  // A server on this machine is usually the one being written, unless it is a search index.
  const isOwnServer = args.some((arg) => /^(https?:\/\/)?(localhost|127\.0\.0\.1|\[::1\])(?!:9200)\b/.test(arg));
  return (
    !isOwnServer &&
    readOptions(args, 'X H d u o request method').value('X', 'request', 'method')?.toUpperCase() === 'DELETE'
  );
}

export function requests(step: Step): Finding[] {
  const { command } = step;
  const statement = destructiveStatement(step);
  if (statement)
    return ask(databases.name, `"${statement.trim().slice(0, 80)}" destroys stored data. ${databases.safeWay}`);
  if (
    command.program.endsWith('-cli') &&
    command.via.includes('xargs') &&
    command.args.some((arg) => /^(del|unlink)$/i.test(arg))
  )
    return ask(databases.name, `This deletes every key that it is handed. ${databases.safeWay}`);
  const isMirrored =
    command.program === 'rsync' &&
    /^[^/]{2,}:/.test(command.args.at(-1) ?? '') &&
    matchesPattern('rsync --del|--delete* !-n|--dry-run', command);
  return isMirrored || sendsDelete(command)
    ? ask('cloud', 'This deletes something on a server. Look at it first, and let the user confirm.')
    : [];
}
