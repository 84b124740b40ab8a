import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { openChannel } from './channel.ts';
import {
  formatAnswer,
  formatEnvironment,
  formatHeader,
  parseAnswer,
  parseEnvironment,
  parseHeader,
} from './exchange.ts';
import { jsonFrames } from './json-frames.ts';
import { structuredFrames } from './structured.ts';

const seeded = { seed: 1, numRuns: 300 };
const text = fc.string({ unit: 'grapheme' }).map((value) => value.replaceAll('\0', ''));

function receiver(format) {
  const stream = new PassThrough();
  const messages = [];
  openChannel(stream, format, (message) => messages.push(message));
  return { stream, messages };
}

test.each([
  ['JSON', jsonFrames],
  ['structured', structuredFrames],
])('%s frames arrive whole and in order, however the stream is cut', async (_name, format) => {
  const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(text)), cuts, async (sent, sizes) => {
      const written = [];
      const sink = new PassThrough({ transform: (chunk, _encoding, done) => done(void written.push(chunk)) });
      sent.forEach(openChannel(sink, format, () => {}));
      await setImmediate();
      const bytes = Buffer.concat(written);
      const { stream, messages } = receiver(format);
      for (let at = 0, turn = 0; at < bytes.length;) {
        stream.emit('data', bytes.subarray(at, (at += sizes[turn++ % sizes.length])));
      }
      expect(messages).toEqual(sent);
    }),
    seeded,
  );
});

test('a long text that a message holds twice is sent once, and arrives as text', () => {
  const long = 'Grüß dich. '.repeat(10_000);
  const message = { ...JSON.parse(`{"__proto__":"${long}"}`), edits: [{ text: long }], chunk: Buffer.from([1]) };
  const frame = Buffer.concat(structuredFrames.encode(message));
  expect(frame.length).toBeLessThan(long.length * 1.1);
  expect(structuredFrames.decode(frame)).toStrictEqual(message);
  expect(typeof message.edits[0].text).toBe('string');
});

test('long texts of any characters arrive as they were, wherever a JSON frame holds them', () => {
  const unit = fc.constantFrom('a', '"\\\n\0', 'ü', '世', '😀', '\ud800');
  const long = fc.array(unit, { minLength: 1, maxLength: 3 }).map((units) => units.join('').repeat(70_000));
  fc.assert(
    fc.property(long, long, fc.jsonValue(), (one, other, value) => {
      const json = JSON.stringify({ ['__proto__']: one, list: [other, value, { one }] });
      const frame = Buffer.concat(jsonFrames.encode(JSON.parse(json)));
      expect(JSON.stringify(jsonFrames.decode(frame)) === json).toBe(true);
    }),
    { ...seeded, numRuns: 20 },
  );
});

test('a frame of noise closes the stream, or decodes, and never throws', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 50 }), fc.constantFrom(jsonFrames, structuredFrames), (noise, format) => {
      const { stream, messages } = receiver(format);
      stream.emit('data', Buffer.from([0, 0, 0, noise.length, ...noise]));
      expect(Number(stream.destroyed) + messages.length).toBe(1);
    }),
    seeded,
  );
});

test('an answer parses only when all of it has arrived', () => {
  const answers = fc.record({ code: fc.constantFrom(0, 2), stdout: text, stderr: text }, { noNullPrototype: true });
  fc.assert(
    fc.property(answers, fc.nat(5), fc.nat(), (answer, spaces, cut) => {
      const bytes = Buffer.from(' '.repeat(spaces) + formatAnswer(answer));
      expect(parseAnswer(bytes)).toEqual(answer);
      expect(parseAnswer(bytes.subarray(0, cut % bytes.length))).toBeUndefined();
    }),
    seeded,
  );
});

test('a header ends where the payload starts, whatever either holds', () => {
  const fields = { host: text, hookId: text, pluginRoot: text, cwd: text, envKey: fc.string() };
  fc.assert(
    fc.property(fc.record(fields, { noNullPrototype: true }), fc.uint8Array(), fc.nat(), (header, payload, cut) => {
      const start = Buffer.from(formatHeader(header));
      expect(parseHeader(Buffer.concat([start, payload]))).toEqual({ header, length: start.length });
      expect(parseHeader(start.subarray(0, cut % start.length))).toBeUndefined();
    }),
    seeded,
  );
});

test('an environment survives any value', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[\w.%-]+$/), text, { noNullPrototype: true }), (variables) => {
      expect(parseEnvironment(Buffer.from(formatEnvironment(variables)))).toEqual(variables);
    }),
    seeded,
  );
});
