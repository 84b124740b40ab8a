import { readOptions, splitOptions } from './options.ts';
import type { Inner } from './types.ts';
import { locate, UNKNOWN } from './unknown.ts';
import { quote } from './words.ts';

/** A call of git, with what comes before its subcommand taken into its directory and variables. */
export interface GitCall {
  args: string[];
  cwd: string;
  env: Record<string, string>;
  inners: Inner[];
  /** Only its `inners` run. */
  isAlias: boolean;
}

/** Git ignores an alias that has the name of one of its own commands. These are the ones that could hide harm. */
const ownCommands =
  /^(reset|clean|checkout|restore|switch|push|branch|stash|worktree|rm|tag|reflog|gc|prune|show|grep|status|log|diff)$/;
const runsCommand = /^(core\.(sshcommand|pager|editor|fsmonitor)|sequence\.editor|diff\.external)$/;
const commandVariables = ['GIT_SSH_COMMAND', 'GIT_PAGER', 'GIT_EDITOR', 'GIT_SEQUENCE_EDITOR', 'GIT_EXTERNAL_DIFF'];

/** The settings that git takes from variables, in order. */
function configIn(env: Record<string, string>): [key: string, value: string][] {
  const quoted = Array.from((env.GIT_CONFIG_PARAMETERS ?? '').matchAll(/'([^'=]+)'?='?([^']*)'/g), ([, key, value]) => [
    key,
    value,
  ]);
  const count = Math.min(Number(env.GIT_CONFIG_COUNT) || 0, 1000);
  const counted = Array.from({ length: count }, (_, at) => [
    env[`GIT_CONFIG_KEY_${at}`],
    env[`GIT_CONFIG_VALUE_${at}`],
  ]);
  return [...quoted, ...counted].map(([key = '', value = UNKNOWN]) => [key.toLowerCase(), value]);
}

function commandsIn([subcommand, ...args]: string[]): Inner[] {
  if (subcommand === 'rebase' || subcommand === 'difftool')
    return readOptions(args, 'x exec extcmd')
      .values('x', 'exec', 'extcmd')
      .map((source) => ({ source }));
  if (subcommand === 'bisect' && args[0] === 'run') return [{ argv: args.slice(1) }];
  if (subcommand !== 'submodule' || !args.includes('foreach')) return [];
  return [{ source: readOptions(args.slice(args.indexOf('foreach') + 1)).rest.join(' '), chdir: UNKNOWN }];
}

/** `aliases` learns those that `git config` sets. */
export function readGit(
  given: string[],
  from: string,
  variables: Record<string, string>,
  aliases: Map<string, string>,
): GitCall {
  const { own, rest: args } = splitOptions(given, 'C c git-dir work-tree namespace config-env attr-source');
  const cwd = own.values('C').reduce(locate, from);
  const env = { ...variables };
  for (const [option, name] of [
    ['git-dir', 'GIT_DIR'],
    ['work-tree', 'GIT_WORK_TREE'],
  ] as const) {
    const path = own.value(option) ?? env[name];
    if (path) env[name] = locate(cwd, path);
  }
  const fromVariables = own
    .values('config-env')
    .map((pair) => pair.replace(/=(.*)/, (_, name: string) => `=${env[name] ?? UNKNOWN}`));
  for (const pair of [...own.values('c'), ...fromVariables]) {
    const [key = '', value = 'true'] = pair.split(/=(.*)/s);
    const at = Number(env.GIT_CONFIG_COUNT) || 0;
    Object.assign(env, {
      [`GIT_CONFIG_KEY_${at}`]: key,
      [`GIT_CONFIG_VALUE_${at}`]: value,
      GIT_CONFIG_COUNT: `${at + 1}`,
    });
  }
  const config = configIn(env);
  const name = args[0]?.toLowerCase() ?? '';
  const defined = name === 'config' ? args.findIndex((arg) => /^alias\./i.test(arg)) : -1;
  if (defined !== -1 && args[defined + 1])
    aliases.set(args[defined]!.slice('alias.'.length).toLowerCase(), args[defined + 1]!);

  const alias = ownCommands.test(name)
    ? undefined
    : (config.findLast(([key]) => key === `alias.${name}`)?.[1] ?? aliases.get(name));
  const place = { chdir: cwd, env };
  if (alias !== undefined) {
    const source = `${alias.startsWith('!') ? alias.slice(1) : `git ${alias}`} ${quote(...args.slice(1))}`;
    return { args, cwd, env, isAlias: true, inners: [{ ...place, source, parameters: ['git', ...args.slice(1)] }] };
  }
  const helpers = [
    ...config.flatMap(([key, value]) => (runsCommand.test(key) ? value : [])),
    ...commandVariables.flatMap((each) => env[each] ?? []),
  ];
  // A helper that is git again must not find itself in its variables.
  const unset = Object.fromEntries(
    [...commandVariables, 'GIT_CONFIG_COUNT', 'GIT_CONFIG_PARAMETERS'].map((each) => [each, '']),
  );
  const inners = [
    ...commandsIn(args),
    ...helpers.filter((source) => source && source !== UNKNOWN).map((source) => ({ source, env: unset })),
  ];
  return { args, cwd, env, isAlias: false, inners: inners.map((inner) => ({ ...place, ...inner })) };
}
