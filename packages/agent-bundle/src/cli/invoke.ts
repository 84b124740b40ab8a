import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type Host, neverRunNote } from '@agent-bundle/hosts';
import { whyUnsupported } from '@agent-bundle/runtime/host';
import { pluginFolders, problem, scratchHomeVariable } from '@agent-bundle/runtime/platform';
import { scratchStoresVariable } from '@agent-bundle/runtime/store';
import { type Built, findHosts, targetFolder } from '../built.ts';
import type { CommandResult } from '../command.ts';
import { isErrorLine, markLog } from '../plugin-log.ts';
import { createScratch } from '../scratch.ts';
import { type Attempt, type HookResult, simulatePlugin } from '../simulate/plugin.ts';
import type { ToolResult } from '../simulate/scene.ts';
import { readTypedScript, type TypedScript } from '../simulate/typed-script.ts';
import { readRequest, type Request, type Shorthands } from './invoke-request.ts';
import { indent, type Options, paint, print } from './output.ts';
import { namedHosts, requireBuilt } from './project.ts';
import { type PersonQuestion, scriptPerson } from '../simulate/person.ts';
import { settleJobs } from '../simulate/wake.ts';

interface InvokeOptions extends Options, Shorthands, TypedScript {
  host?: string[];
  cwd: string;
  live?: boolean;
  elicit?: string;
  wake?: boolean;
}

/** With no `hook`, `tool` or `cli`, the host has no such event. */
interface Answer {
  host: string;
  hook?: HookResult;
  tool?: ToolResult;
  cli?: CommandResult;
  /** What a tool asked the person. */
  questions?: PersonQuestion[];
  /** Under `--wake`: the answer to the prompt of the turn that a notice started, or why none started. */
  woken?: HookResult | string;
  /** What the routes printed, and their errors. */
  log: string[];
  /** Set if no test has run the real host. */
  neverRun?: string;
}

export async function invokeCommand(name: string, words: string[], options: InvokeOptions): Promise<void> {
  const built = requireBuilt(options.root);
  const request = readRequest(built.manifest, name, words, options);
  const hosts = await findHosts(built.root, built.targets);
  const targets = namedHosts(options.host, hosts) ?? hosts;
  if (options.live && targets.length > 1) {
    throw problem('usage', 'With --live, name one --host: each host would change the real state once more.');
  }
  const answers = await Promise.all(
    targets.map(async (host) => ({ ...(await ask(built, host, request, options)), neverRun: neverRunNote(host) })),
  );
  if (answers.some(({ tool, cli, log }) => tool?.isError || cli?.code || log.some(isErrorLine))) process.exitCode = 1;
  print(options, answers, () => [answers.map((answer, index) => formatAnswer(targets[index]!, answer)).join('\n\n')]);
}

async function ask({ root, manifest }: Built, host: Host, request: Request, options: InvokeOptions): Promise<Answer> {
  if ('event' in request && !(request.event.name in host.capabilities.events)) return { host: host.name, log: [] };
  const { elicit, questions } = scriptPerson(options.elicit);
  const { path: scratch, remove } = createScratch();
  const apart = {
    [scratchHomeVariable]: scratch,
    [scratchStoresVariable]: join(scratch, 'stores'),
    AGENT_BUNDLE_WORKER: 'off',
  };
  const env = { ...(process.env as Record<string, string>), ...(!options.live && apart) };
  const home = options.live ? undefined : scratch;
  const logged = markLog(pluginFolders(manifest.plugin.name, home).log);
  const stage = {
    cwd: realpathSync(options.cwd),
    env,
    transcripts: scratch,
    hasRealModel: options.live && options.answer === undefined,
  };
  // The payload may name a real transcript, which an empty script would hide.
  const fields = Object.keys(('event' in request && request.event.native) || {});
  const mayBeReal = options.live || fields.some((field) => /transcript/i.test(field));
  const script = {
    ...readTypedScript(options),
    ...(mayBeReal && options.transcript === undefined && { transcript: undefined }),
  };
  const plugin = simulatePlugin(host, targetFolder(root, host.name), stage);

  async function playWake(): Promise<Answer['woken']> {
    const reason = whyUnsupported(host.capabilities, 'wake');
    if (reason) return reason;
    if (!('event' in request && request.event.name === 'stop')) await plugin.fire({ name: 'stop' });
    await settleJobs(manifest.plugin.name, home);
    return (await plugin.wake()) ?? 'Nothing wakes the agent.';
  }

  try {
    const result =
      'event' in request
        ? { hook: await plugin.fire(request.event, script) }
        : 'cli' in request
          ? { cli: await plugin.cli(request.cli, { ...script, until: () => request.cli.includes('--watch') }) }
          : answerOf(await plugin.attempt(request.tool, request.input, { ...script, elicit }));
    const woken = options.wake ? await playWake() : undefined;
    return { host: host.name, ...result, ...(questions.length > 0 && { questions }), woken, log: logged() };
  } finally {
    await plugin.close();
    remove();
  }
}

/** A call that was denied has only its hooks' answer. */
function answerOf({ before, result }: Attempt): Pick<Answer, 'hook' | 'tool'> {
  return result ? { tool: result } : { hook: before };
}

function formatAnswer({ title }: Host, { hook, tool, cli, questions, woken, log, neverRun }: Answer): string {
  const facts = hook
    ? hookFacts(hook)
    : tool
      ? toolFacts(tool)
      : cli
        ? cliFacts(cli)
        : { '-': 'It has no such event.' };
  const asked = questions?.map(({ message }) => message).join('\n');
  const wake = typeof woken === 'string' ? woken : (woken?.decision?.reason ?? woken?.context);
  const rows = Object.entries({ asked, ...facts, wake, log: log.join('\n'), note: neverRun }).filter(
    ([, text]) => text,
  );
  const colourOf = (label: string): 'red' | 'cyan' => (['deny', 'error'].includes(label) ? 'red' : 'cyan');
  return [
    paint('bold', title),
    ...rows.map(([label, text]) => `  ${paint(colourOf(label), label.padEnd(10))}${indent(text!, 12).trimStart()}`),
  ].join('\n');
}

function hookFacts(hook: HookResult): Record<string, string | undefined> {
  const { ran, decision, context, message, input, output, code, stdout, stderr } = hook;
  if (!ran) return { '-': 'No hook matches, so nothing starts.' };
  if (code === 0 && !stdout) return { '-': 'No answer: the host carries on.' };
  const hasEffect = code !== 0 || (decision ?? context ?? message ?? input ?? output) !== undefined;
  return {
    ...(!hasEffect && { '-': 'No decision: the host carries on.' }),
    ...(decision && { [decision.kind]: decision.reason || '(no reason)' }),
    context,
    message,
    input: input && JSON.stringify(input),
    output,
    raw: `exit ${code}  ${(stdout + stderr).trim()}`,
  };
}

function cliFacts({ code, stdout, stderr }: CommandResult): Record<string, string | undefined> {
  return { stdout: stdout.trimEnd(), stderr: stderr.trimEnd(), exit: code?.toString() };
}

function toolFacts({ isError, text, content, structuredContent }: ToolResult): Record<string, string | undefined> {
  return {
    [isError ? 'error' : 'text']: text || '(none)',
    data: structuredContent && JSON.stringify(structuredContent),
    also: content.flatMap(({ type }) => (type === 'text' ? [] : [type])).join(', '),
  };
}
