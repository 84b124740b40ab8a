// Runs a command beside a scripted Chat Completions model, and prints as JSON the tool results that the model got.
// Arguments: the calls as JSON, then the command. MODEL_URL, in a variable or in Droid's settings, becomes the address.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

const [script, program, ...args] = process.argv.slice(2);
const calls = JSON.parse(script);
let results = [];

const server = createServer(async (request, response) => {
  if (!request.url.endsWith('/chat/completions')) return void response.writeHead(404).end();
  const { messages, tools = [] } = await json(request);
  const seen = messages.filter(({ role }) => role === 'tool').map(({ content }) => JSON.stringify(content));
  if (seen.length > results.length) results = seen;
  const [name, input] = (tools.length > 0 && calls[seen.length]) || [];
  const call = {
    index: 0,
    id: `call_${seen.length}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  };
  const chunks = [
    { delta: { role: 'assistant', ...(name ? { tool_calls: [call] } : { content: 'Done.' }) } },
    { delta: {}, finish_reason: name ? 'tool_calls' : 'stop' },
  ];
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const choice of chunks) {
    const chunk = { id: 'c', object: 'chat.completion.chunk', model: 'm', choices: [{ index: 0, ...choice }], usage };
    response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  }
  response.end('data: [DONE]\n\n');
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}/v1`;

if (process.env.DROID_SETTINGS) {
  mkdirSync(join(homedir(), '.factory'), { recursive: true });
  writeFileSync(join(homedir(), '.factory/settings.json'), process.env.DROID_SETTINGS.replace('MODEL_URL', url));
}
const env = Object.fromEntries(
  Object.entries(process.env).map(([key, value]) => [key, value.replace('MODEL_URL', url)]),
);
const [code] = await once(spawn(program, args, { env, stdio: ['ignore', 2, 2] }), 'exit');
console.log(JSON.stringify(results));
process.exit(code);
