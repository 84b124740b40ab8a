// Commands whose harm lies in the statement or the request that they send.
import { readOptions, type ShellCommand } from '@agent-bundle/runtime/shell';
import { ask, type Finding } from '../finding.ts';
import type { Step } from '../line.ts';
import { databases } from '../tables/databases.ts';

const SQL_CLIENT =
  /^(psql|pgcli|mysql|mysqlsh|mycli|mariadb|sqlite3?|litecli|duckdb|sqlcmd|invoke-sqlcmd|sqlplus|clickhouse(-client)?|cockroach|cqlsh|snowsql|snow|trino|usql|bq|turso|wrangler|prisma|influx|cypher-shell)$/;
const COMMENT_OR_TEXT = /--(?=\s).*|\/\*[^]*?(\*\/|$)|'[^']*'/g;
const EVERY_ROW = String.raw`(?![^;]*\bwhere\b(?!\s+(1\s*=\s*1|true|1)\s*(;|$)))`;

const statements: [RegExp, RegExp[]][] = [
  [
    SQL_CLIENT,
    [
      /\bdrop\s+(table|database|schema|keyspace|owned|measurement|tablespace)\b/i,
      /(?<=^|[;=]|begin)\s*truncate\s+\S+/im,
      /\balter\s+table\b[^;]{0,500}\bdrop\s+(?!constraint|default|not|index|key|foreign|primary)\w+/i,
      new RegExp(String.raw`\bdelete\s+from\s+\S+?\b${EVERY_ROW}`, 'i'),
      new RegExp(String.raw`\bupdate\s+\S+\s+set\b${EVERY_ROW}`, 'i'),
      /\bdetach\s+delete\b/i,
    ],
  ],
  [/^mongo(sh)?$/, [/\.(dropDatabase|drop)\(/, /\.(deleteMany|remove)\(\s*(\{\s*\}\s*)?\)/]],
  [/^(redis|valkey|keydb)-cli$/, [/^\s*flush(all|db)\b/im]],
];

function destructiveStatement({ program, args, stdin }: ShellCommand): string | undefined {
  const [, patterns = []] = statements.find(([clients]) => clients.test(program)) ?? [];
  if (patterns.length === 0 || args.includes(':memory:')) return undefined;
  const texts = [...args.map((arg) => arg.replace(/^-[ceQq](?=\w+ )/, '')), stdin ?? ''];
  return texts
    .flatMap((text) => text.replace(COMMENT_OR_TEXT, ' ').split(';'))
    .find(
      (text) =>
        !/^\s*explain\s+(?!analyze)/i.test(text) && patterns.some((pattern) => pattern.test(text.replace(/\s+/g, ' '))),
    );
}

function sendsDelete({ program, args }: ShellCommand): boolean {
  if (/^(http|https|xh)$/.test(program)) return args.includes('DELETE');
  if (!/^(curl|wget)$/.test(program) && !(/^(gh|glab|az)$/.test(program) && /^(api|rest)$/.test(args[0] ?? '')))
    return false;
  // A server on this machine is usually the one being written, unless it is a search index.
  const isOwnServer = args.some((arg) => /^(https?:\/\/)?(localhost|127\.0\.0\.1|\[::1\])(?!:9200)\b/.test(arg));
  return (
    !isOwnServer &&
    readOptions(args, 'X H d u o request method').value('X', 'request', 'method')?.toUpperCase() === 'DELETE'
  );
}

export function requests({ command }: Step): Finding[] {
  const statement = destructiveStatement(command);
  if (statement)
    return ask(databases.name, `"${statement.trim().slice(0, 80)}" destroys stored data. ${databases.safeWay}`);
  if (
    command.program.endsWith('-cli') &&
    command.via.includes('xargs') &&
    command.args.some((arg) => /^(del|unlink)$/i.test(arg))
  )
    return ask(databases.name, `This deletes every key that it is handed. ${databases.safeWay}`);
  return sendsDelete(command)
    ? ask('cloud', 'This request deletes something on a server. Fetch it first, and let the user confirm.')
    : [];
}
