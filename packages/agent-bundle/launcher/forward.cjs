// Stands in for a Node program in a development install, and runs that of the project's latest build.
// The install puts its data above this text.

const { existsSync, realpathSync } = require('node:fs');
const { dirname, join } = require('node:path');

const program = join(data.folder, data.file);

if (existsSync(program)) {
  // A host that starts a program in the plugin's folder means the artifact's.
  if (realpathSync('.') === dirname(__dirname)) process.chdir(data.folder);
  Object.assign(process.env, Object.fromEntries(data.switches.map((assignment) => assignment.split('='))));
  require(program);
} else {
  console.error(data.unbuilt);
  // A host may take a closed input for a failure of its own.
  if (data.isHook)
    process.stdin.resume().on('end', () => process.stdout.write(process.env[data.silenceVariable] ?? ''));
  // A host's module knows this code, and lets calls through as a hook does.
  else process.exitCode = 69;
}
