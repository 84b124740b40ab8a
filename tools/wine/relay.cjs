// The first Windows program of a run. It starts the real one, and passes its input, output and exit code on.
// A Windows Node cannot open Linux's pipes as streams, and PowerShell runs nothing unless it has a console.
const { spawn } = require('node:child_process');
const { createReadStream, readFileSync, writeFileSync } = require('node:fs');

const given = readFileSync('Z:/tmp/variables', 'utf8').split('\0').filter(Boolean);
for (const entry of given) process.env[entry.slice(0, entry.indexOf('='))] = entry.slice(entry.indexOf('=') + 1);
const { WINDOWS_PATH, WINDOWS_CWD, ...env } = process.env;
for (const name of Object.keys(env)) if (/^(WINE|XDG_|PATH$|HOME$|USER$)/i.test(name)) delete env[name];

// Node would open these as streams when any other is piped or closed.
for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: null });

const [program, ...args] = process.argv.slice(2);
const child = spawn(program, args, { cwd: WINDOWS_CWD, env: { ...env, Path: WINDOWS_PATH }, windowsHide: true });
child.stdout.on('data', (bytes) => writeFileSync(1, bytes));
child.stderr.on('data', (bytes) => writeFileSync(2, bytes));
child.on('error', ({ message }) => writeFileSync(2, `${message}\n`));
child.stdin.on('error', () => {});
createReadStream('', { fd: 0 })
  .on('error', () => child.stdin.end())
  .pipe(child.stdin);

child.on('close', (code) => {
  writeFileSync('Z:/tmp/code', String(code === 0 ? 0 : code & 255 || 1));
  // An orderly exit would wait for the input to end.
  process.kill(process.pid);
});
