import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { PassThrough, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createEmulator } from '../emulator.mjs';
import { jsonLines } from '../entries.mjs';

const { openSync, readFileSync, writeSync, closeSync } = fs;

/**
 * Runs `agent-bundle watch` in this process, with an emulator where its terminal would be. Entries go in through a
 * named pipe, and its recording tells when it has taken them. Each step ends when the command has nothing left to do.
 */
export async function stageWatch(cli, size) {
  execFileSync('mkfifo', ['feed']);
  const feed = openSync('feed', 'r+');
  const emulator = createEmulator(size);
  const written = [];
  let isHeld = false;
  let resume;
  let sent = 0;

  const stdout = new Writable({
    write(bytes, _encoding, done) {
      written.push(bytes);
      if (isHeld) resume = done;
      else done();
    },
  });
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
  Object.assign(stdout, size, { isTTY: true, hasColors: () => true });
  Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });
  process.argv = [process.execPath, cli, 'watch', '--from', 'feed', '--record', 'recording'];

  const files = noteFiles();
  let isRunning = true;
  const ended = import(pathToFileURL(cli)).finally(() => (isRunning = false));

  async function until(isDone) {
    do await sleep(2);
    while (isRunning && !isDone());
    if (!isRunning) await ended.then(() => Promise.reject(new Error('The command ended early.')));
  }

  /** Each write since the last step, with the screen that it left. */
  async function settle() {
    await until(() => !process.getActiveResourcesInfo().some((name) => name === 'Timeout' || name === 'Immediate'));
    const frames = [];
    for (const bytes of written.splice(0)) {
      await emulator.write(bytes);
      frames.push({ bytes, screen: emulator.screen() });
    }
    return frames;
  }

  await until(() => written.length > 0);
  await settle();
  return {
    ...emulator,
    files,
    async send(...entries) {
      writeSync(feed, jsonLines(entries));
      sent += entries.length;
      await until(() => readFileSync('recording', 'utf8').split('\n').length > sent);
      return settle();
    },
    press: (keys) => (stdin.write(keys), settle()),
    pressWithControl: (name) => (stdin.emit('keypress', '', { name, ctrl: true }), settle()),
    resize({ columns, rows }) {
      emulator.terminal.resize(columns, rows);
      Object.assign(stdout, { columns, rows }).emit('resize');
      return settle();
    },
    hold: () => void (isHeld = true),
    release() {
      isHeld = false;
      resume?.();
      return settle();
    },
    async quit() {
      stdin.write('q');
      await ended;
      closeSync(feed);
      await emulator.write(Buffer.concat(written));
    },
  };
}

/** Collects each path that is opened or read from now on, other than by Node to load code. */
function noteFiles() {
  const paths = new Set();
  for (const api of [fs, fs.promises]) {
    for (const name of Object.keys(api).filter((key) => /^(open|readFile|createReadStream)(Sync)?$/.test(key))) {
      const original = api[name];
      api[name] = (path, ...rest) => {
        const isForLoader = /^.*\n.*\n(.*node:fs.*\n)*.*node:internal\/modules/.test(new Error().stack);
        // On Node 24 the stack does not show that for a CommonJS package.
        if (!isForLoader && !/^file:.*\/node_modules\/.*\.js$/.test(path)) paths.add(String(path));
        return original(path, ...rest);
      };
    }
  }
  syncBuiltinESMExports();
  return paths;
}
