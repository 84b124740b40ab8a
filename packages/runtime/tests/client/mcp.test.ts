import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, rs, test } from '@rstest/core';
import { listTool } from '../../src/client/mcp/listing.ts';
import { toPromptMessages, toResourceContents, toToolResult } from '../../src/client/mcp/result.ts';
import { GuardedTransport } from '../../src/client/mcp/transport.ts';
import { matchResource } from '../../src/client/mcp/uris.ts';

const host = (limits = {}, structuredHidesText = false) => ({ mcp: { limits, structuredHidesText } });
const text = (words) => ({ type: 'text', text: words });
const result = (value) => ({ type: 'result', value });

describe('the result of a tool', () => {
  test('has its value as text, and structured too unless that would hide the text', () => {
    const document = [text('Hi.'), { type: 'message', text: 'Not for the model.' }, result({ n: 1 })];
    const content = [text('Hi.'), text('{"n":1}')];
    expect(toToolResult(document, host())).toEqual({ content, structuredContent: { n: 1 } });
    expect(toToolResult(document, host({}, true))).toEqual({ content });
  });

  test('is never structured when it is a failure or a list', () => {
    const failed = toToolResult([{ type: 'error', text: 'No.' }, result({ n: 1 })], host());
    expect(failed).toEqual({ isError: true, content: [text('No.'), text('{"n":1}')] });
    expect(toToolResult([result([1])], host())).toEqual({ content: [text('[1]')] });
  });

  test('keeps text that looks like JSON from a host that would parse it', () => {
    const parsing = host({ parsesFirstText: true });
    expect(toToolResult([text('42')], parsing)).toEqual({ content: [text('42')], structuredContent: {} });
    expect(toToolResult([{ type: 'error', text: '42' }], parsing).content).toEqual([
      text('The call failed.'),
      text('42'),
    ]);
  });

  test('links a resource that has no text, and embeds one that has', () => {
    const resources = ['', 'Body.'].map((body) => ({ type: 'resource', uri: 'a://b', text: body }));
    expect(toToolResult(resources, host()).content).toEqual([
      { type: 'resource_link', uri: 'a://b', name: 'a://b' },
      { type: 'resource', resource: { uri: 'a://b', text: 'Body.' } },
    ]);
  });
});

describe('a resource or a prompt', () => {
  test.each([
    ['text/plain', [text('A.'), text('B.')], 'A.\n\nB.'],
    ['text/markdown', [{ type: 'markdown', text: '# A' }], '# A'],
    ['application/json', [{ type: 'json', value: [1] }], '[1]'],
  ])('is one block, of type %s', (mimeType, document, whole) => {
    expect(toResourceContents(document, 'a://b')).toEqual([{ uri: 'a://b', mimeType, text: whole }]);
  });

  test.each([
    ['Invalid arguments. No file.', ErrorCode.InvalidParams],
    ['Boom.', ErrorCode.InternalError],
  ])('that fails with "%s" is the protocol error %d', (cause, code) => {
    expect(() => toPromptMessages([{ type: 'error', text: cause }])).toThrow(expect.objectContaining({ code }));
  });

  test('is found by its exact URI before any template, whose parts are decoded', () => {
    const [template, exact] = [{ uri: 'notes://{id}' }, { uri: 'notes://all' }];
    const match = (uri) => matchResource([template, exact], uri);
    expect(match('notes://all')).toEqual({ route: exact, params: {} });
    expect(match('notes://caf%C3%A9')).toEqual({ route: template, params: { id: 'café' } });
    expect([match('notes://50%'), match('other://a')]).toEqual([undefined, undefined]);
  });
});

describe('the listing of a tool', () => {
  const object = (properties) => ({ type: 'object', properties });
  const tool = (fields) => ({ name: 'a', description: 'Does it.', inputSchema: object({}), ...fields });

  test('promises no output schema where the result will not be structured', () => {
    const listed = (hides) => listTool(tool({ outputSchema: object({}) }), host({}, hides)).tool.outputSchema;
    expect([listed(false), listed(true)]).toEqual([object({}), undefined]);
  });

  test('puts in words the keywords that a host hides, and drops those that it misreads', () => {
    const inputSchema = object({ pattern: { minimum: 1, maximum: Number.MAX_SAFE_INTEGER }, id: { pattern: '^a' } });
    const limits = { hiddenKeywords: ['minimum', 'maximum'], misreadKeywords: ['pattern'] };
    expect(listTool(tool({ inputSchema }), host(limits)).tool.inputSchema.properties).toEqual({
      pattern: { minimum: 1, maximum: Number.MAX_SAFE_INTEGER, description: '(minimum: 1)' },
      id: { description: '(pattern: ^a)' },
    });
  });

  test('moves the end of a long description into the schema, and loses no word', () => {
    const description = Array.from({ length: 60 }, (_, index) => `é${index}`).join(' ');
    const { tool: listed, lost } = listTool(tool({ description }), host({ description: 150 }));
    expect(Buffer.byteLength(listed.description)).toBeLessThanOrEqual(150);
    expect(`${listed.description.split('\n')[0]} ${listed.inputSchema.description}`).toBe(description);
    expect(lost).toBeUndefined();
  });

  test('repeats a large schema in the description, or says that neither has room', () => {
    const large = tool({ inputSchema: object({ a: { description: 'x'.repeat(200) } }) });
    expect(listTool(large, host({ schema: 100 })).tool.description).toContain(JSON.stringify(large.inputSchema));
    expect(listTool(large, host({ schema: 100, description: 100 })).lost).toContain('only part');
  });
});

describe('a message to the host', () => {
  async function sent(message) {
    let line;
    const write = rs.spyOn(process.stdout, 'write').mockImplementation((given, done) => ((line = given), done()));
    await new GuardedTransport(70_000).send({ jsonrpc: '2.0', id: 7, ...message }).finally(() => write.mockRestore());
    return JSON.parse(line);
  }

  test('loses half a surrogate pair, and keeps what only looks like one', async () => {
    expect((await sent({ result: { a: '\uD83D 😀 \\ud83d' } })).result.a).toBe('\uFFFD 😀 \\ud83d');
  });

  test('that is too large gives way to a failure with the same id', async () => {
    const long = text('x'.repeat(70_000));
    expect(await sent({ result: { content: [long] } })).toMatchObject({
      id: 7,
      result: { isError: true, content: [text(expect.stringContaining('The tool did run'))] },
    });
    expect(await sent({ result: { contents: [long] } })).toMatchObject({
      id: 7,
      error: { code: ErrorCode.InternalError },
    });
  });
});
