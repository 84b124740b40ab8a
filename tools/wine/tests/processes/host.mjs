// Plays Gemini CLI for processes.test.ts, and prints what it saw.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const runtime = 'C:\\work\\plugin\\runtime';
const home = 'C:\\home\\.agent-bundle\\probe';
const repo = 'C:\\work\\repo';
const hooks = JSON.parse(readFileSync(`${runtime}\\manifest.json`, 'utf8')).hooks.gemini;
const beforeTool = hooks.filter(({ nativeEvent }) => nativeEvent === 'BeforeTool');

async function fire(hook, fields, { cwd = repo, env = process.env, prefix = '' } = {}) {
  const client = spawn(process.execPath, [`${runtime}\\client.cjs`, 'gemini', hook.id], { cwd, env });
  client.stdin.end(prefix + JSON.stringify({ hook_event_name: 'BeforeTool', session_id: 'one', cwd, ...fields }));
  const [stdout, stderr] = await Promise.all([text(client.stdout), text(client.stderr), once(client, 'close')]);
  return stdout ? JSON.parse(stdout).reason : stderr;
}

async function shell(command, options) {
  const hook = beforeTool.find(({ routes }) => routes.length > 0);
  const answer = await fire(hook, { tool_name: 'run_shell_command', tool_input: { command } }, options);
  return answer.startsWith('{') ? JSON.parse(answer) : answer;
}

/** Whether it has come true within some seconds. */
async function soon(isTrue) {
  for (let tries = 0; tries < 200; tries++) {
    if (isTrue()) return true;
    await sleep(50);
  }
  return false;
}

function succeeds(task) {
  try {
    task();
    return true;
  } catch {
    return false;
  }
}

async function survivors(pids) {
  const running = () => pids.filter((pid) => succeeds(() => process.kill(pid, 0)));
  await soon(() => running().length === 0);
  return running();
}

/** Runs a route that starts a program, and tells which of the two processes is left. */
async function ending(action, { meanwhile = () => {}, env } = {}) {
  const { dispatcher } = await shell('ask');
  const file = `${repo}\\${action}.pid`;
  rmSync(file, { force: true });
  const answer = shell(`${action} ${file}`, { env });
  await soon(() => existsSync(file) && statSync(file).size > 0);
  meanwhile(dispatcher);
  return { answer: await answer, left: await survivors(readFileSync(file, 'utf8').split(' ').map(Number)) };
}

/** For each list of sessions: they all announce a call, and then the server gets one. */
async function callTool(announcements) {
  const server = spawn(process.execPath, [`${runtime}\\mcp.cjs`, 'gemini', 'probe'], { cwd: repo });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  async function ask(method, params) {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`);
    return JSON.parse((await lines.next()).value).result;
  }
  await ask('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'a', version: '1' } });
  const hook = beforeTool.find(({ joinsCalls }) => joinsCalls);
  const results = [];
  for (const sessions of announcements) {
    for (const session_id of sessions)
      await fire(hook, { session_id, tool_name: 'mcp_probe_who', tool_input: { wait_for_previous: true } });
    results.push(
      JSON.parse((await ask('tools/call', { name: 'who', arguments: { wait_for_previous: true } })).content[0].text),
    );
  }
  server.stdin.end();
  await once(server, 'close');
  return results;
}

const seen = { path: process.env.PATH };
mkdirSync(repo);
seen.first = await shell('ask');
seen.second = await shell('ask');
const upperCase = Object.fromEntries(Object.entries(process.env).map(([name, value]) => [name.toUpperCase(), value]));
seen.gitBash = await shell('ask', { env: { ...upperCase, HOME: 'C:\\work', HOSTNAME: 'other', MARK: 'bash' } });
seen.marked = await shell('ask', { prefix: '\uFEFF' });
seen.console = await shell('console');
seen.program = await shell('program tool', { cwd: 'C:\\work\\planted' });
await shell('replace held.txt');

const tree = 'C:\\work\\tree';
mkdirSync(tree);
await shell('print hello', { cwd: tree });
seen.removal = (await soon(() => succeeds(() => rmdirSync(tree)))) ? 'removed' : 'locked';
mkdirSync(tree, { recursive: true });
seen.remade = await shell('ask', { cwd: tree });

await shell('defer job.txt');
await soon(() => existsSync(`${repo}\\job.txt`));
const hasLine = readFileSync(`${home}\\log`, 'utf8').includes('hello\n');
await shell('print much');
seen.log = { hasLine, isCut: await soon(() => existsSync(`${home}\\log.1`) && statSync(`${home}\\log`).size < 1e6) };

seen.calls = await callTool([['one'], ['two'], ['one', 'two']]);
seen.spin = await ending('spin');
seen.spinAlone = await ending('spin', { env: { ...process.env, AGENT_BUNDLE_WORKER: 'off' } });
seen.exit = await ending('exit');
seen.killed = await ending('hold', { meanwhile: (dispatcher) => process.kill(dispatcher) });
seen.replaced = await shell('ask');
rmSync(`${home}\\run`, { recursive: true });
seen.dismissed = await survivors([seen.replaced.dispatcher, seen.replaced.renderer]);

const env = { ...process.env, USERPROFILE: 'C:\\gone\\home' };
await shell('ask', { env });
seen.homeless = await shell('ask', { env });
seen.isPluginFree = await soon(() => succeeds(() => rmSync('C:\\work\\plugin', { recursive: true })));
console.log(JSON.stringify(seen));
