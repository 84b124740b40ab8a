// Starts an MCP server or the command line on the Node that was found first. If that is too old, node.sh looks for another.
// It keeps to what any Node can read. The build puts its data above this text.

const { join } = require('path');

process.argv.splice(2, 0, ...data.args);

if (new RegExp(data.recent).test(process.version) || process.platform === 'win32') {
  require(join(__dirname, '..', data.program));
} else {
  const words = ['-p', join(__dirname, 'node.sh'), data.program, ...process.argv.slice(2)];
  const child = require('child_process').spawn('bash', words, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code === null ? 1 : code));
}
