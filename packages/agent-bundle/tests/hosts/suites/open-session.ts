import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '@agent-bundle/runtime/platform';

/** Unlike `expect.poll`, it works in tests that run side by side. */
export async function until(isMet, describe = () => '') {
  for (const deadline = Date.now() + 60_000; !isMet(); await sleep(50)) {
    if (Date.now() > deadline) throw new Error(`It never came to this: ${isMet}\n${describe()}`);
  }
}

/** Starts a host so that it stays after its first turn, as it does for a person. */
const ways = {
  claude: {
    argv: [
      'claude',
      '-p',
      '--input-format=stream-json',
      '--output-format=stream-json',
      '--verbose',
      '--allowedTools=Bash,Write,mcp__plugin_scratch_office',
    ],
    start: ({ send }) => send({ type: 'user', message: { role: 'user', content: 'Go.' } }),
  },
  codex: {
    argv: ['codex', 'app-server'],
    async start({ send, output, cwd }) {
      send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '0' } } });
      send({ method: 'initialized' });
      const config = { bypass_hook_trust: true };
      send({ id: 2, method: 'thread/start', params: { cwd, config, sandbox: 'danger-full-access' } });
      const thread = () => /"thread":\{"id":"([^"]+)/.exec(output.stdout)?.[1];
      await until(thread);
      send({ id: 3, method: 'turn/start', params: { threadId: thread(), input: [{ type: 'text', text: 'Go.' }] } });
    },
  },
  pi: { argv: ['pi', '--mode', 'rpc'], start: ({ send }) => send({ type: 'prompt', message: 'Go.' }) },
  qwen: inTerminal('qwen --approval-mode=yolo --prompt-interactive=Go.'),
  copilot: { ...inTerminal('copilot --allow-all -i Go.'), start: ({ press }) => press() },
  opencode: inTerminal('opencode --prompt=Go.'),
};

function inTerminal(command) {
  return {
    argv: [findProgram('script'), '-qec', `/bin/stty cols 120 rows 40; exec ${command}`, '/dev/null'],
    start() {},
  };
}

/** Resolves to the running command, once the model has had its first request. */
export async function openSession(home, host, { cwd, steps = [], env = {} }) {
  const { argv, start } = ways[host.name ?? host];
  const session = home.start(argv, {
    cwd,
    steps,
    env: { TERM: 'xterm', ...env },
    until: () => false,
    timeout: 150_000,
  });
  session.done.catch(() => {});
  const send = (message) => session.input.write(`${JSON.stringify(message)}\n`);
  /** Presses Enter now and then, for the dialogs that come before the first turn. */
  async function press() {
    for (let tries = 0; tries < 60 && session.transcript().requests.length === 0; tries++) {
      await sleep(1000);
      session.input.write('\r');
    }
  }
  await start({ send, press, output: session.output, cwd });
  await until(
    () => session.transcript().requests.length > 0,
    () => session.output.stdout.slice(-2000),
  );
  return { ...session, send };
}
