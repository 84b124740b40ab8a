import { setTimeout as sleep } from 'node:timers/promises';
import type { ProgressListener } from '../../document/decode.ts';
import { type AgentDocument, invalidArguments } from '../../document/nodes.ts';
import type { CliRoute, Manifest } from '../../manifest/manifest.ts';
import type { McpRequest } from '../../pipeline/codec.ts';
import { messageOf } from '../../platform/log.ts';
import { labelOf, readCommandLine, UsageError } from './arguments.ts';
import { pluginHelp, routeHelp } from './help.ts';
import { asLines, exitCodes, type Output, printDocument } from './output.ts';

export type RunCliRoute = (
  route: CliRoute,
  request: McpRequest,
  onProgress: ProgressListener,
) => Promise<AgentDocument>;

/** Where a command line runs: a process of its own, or a test. */
export interface CliStage {
  run: RunCliRoute;
  write(stream: 'stdout' | 'stderr', text: string): void;
  /** The streams that a person is looking at. */
  terminal?: { stdout: boolean; stderr: boolean };
  /** Ends `--watch` once it holds. */
  isOver?(): boolean;
}

const clearScreen = '\x1b[H\x1b[2J';

/** Runs one command line of a plugin, and resolves to its exit code. */
export async function runCli(manifest: Manifest, [name = '', ...args]: string[], stage: CliStage): Promise<number> {
  const { plugin, cli = [] } = manifest;
  const route = cli.find((each) => each.name === name);
  if (!route) return print(withoutRoute(manifest, name), stage);
  const { switches, readInput } = readCommandLine(route, args);
  if (switches.has('help')) return print(said(routeHelp(plugin.name, route)), stage);

  const onProgress: ProgressListener = ({ text }) => {
    if (stage.terminal?.stderr && !switches.has('watch')) stage.write('stderr', asLines(text));
  };
  const render = async (): Promise<Output> => {
    try {
      const request: McpRequest = { kind: 'cli', server: '', tool: name, input: readInput(), meta: {} };
      const document = await stage.run(route, request, onProgress);
      assertAccepted(route, document);
      return printDocument(document, switches.has('json'));
    } catch (error) {
      const isUsage = error instanceof UsageError;
      const hint = isUsage ? `\nSee "${plugin.name} ${name} --help".` : '';
      const text = `${plugin.name} ${name}: ${messageOf(error)}${hint}`;
      const code = isUsage ? exitCodes.usage : exitCodes.failed;
      return { ...printDocument([{ type: 'error', text }], switches.has('json')), code };
    }
  };
  if (!switches.has('watch')) return print(await render(), stage);
  return watch(render, route.watch!, !switches.has('json') && Boolean(stage.terminal?.stdout), stage);
}

/** Each render is a request of its own, so a watch holds no renderer, and outlasts a failure, a worker and a build. */
async function watch(
  render: () => Promise<Output>,
  seconds: number,
  redraws: boolean,
  stage: CliStage,
): Promise<number> {
  for (let last: Output | undefined; ; await sleep(seconds * 1000)) {
    const output = await render();
    if (output.code === exitCodes.usage) return print(output, stage);
    if (output.stdout !== last?.stdout || output.stderr !== last.stderr) {
      if (redraws) stage.write('stdout', clearScreen);
      print(output, stage);
    }
    last = output;
    if (stage.isOver?.()) return output.code;
  }
}

function withoutRoute(manifest: Manifest, name: string): Output {
  const { plugin } = manifest;
  if (name === '--version') return said(plugin.version);
  if (['--help', '-h', 'help'].includes(name)) return said(pluginHelp(manifest));
  const mistake = name && `${plugin.name} has no command ${JSON.stringify(name)}.\n\n`;
  return { code: exitCodes.usage, stdout: '', stderr: asLines(mistake + pluginHelp(manifest)) };
}

/** Throws what the route's schema found, with each field under the name that a command line has for it. */
function assertAccepted(route: CliRoute, [first]: AgentDocument): void {
  const start = `${route.name} failed: ${invalidArguments} `;
  if (first?.type !== 'error' || !first.text.startsWith(start)) return;
  const fields = [...route.positionals, ...route.flags];
  const issues = first.text.slice(start.length).replace(/(?<=^|; )\w+(?=[.:])/g, (key) => {
    const field = fields.find((each) => each.key === key);
    return field ? labelOf(route, field) : key;
  });
  throw new UsageError(issues);
}

function said(text: string): Output {
  return { code: exitCodes.done, stdout: asLines(text), stderr: '' };
}

function print({ code, stdout, stderr }: Output, { write }: CliStage): number {
  write('stdout', stdout);
  write('stderr', stderr);
  return code;
}
