// Starts an MCP server on the Node that the host found. If that is too old, node.sh looks for another.
// It keeps to what any Node can read. The build puts its data above this text.

const { join } = require('path');

if (new RegExp(data.recent).test(process.version) || process.platform === 'win32') {
  require(join(__dirname, '..', data.server));
} else {
  const words = ['-p', join(__dirname, 'node.sh'), data.server, ...process.argv.slice(2)];
  const server = require('child_process').spawn('bash', words, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
  server.on('exit', (code) => process.exit(code === null ? 1 : code));
}
