// Holds a file open for a moment, as a virus scanner does.
require('node:fs').openSync(process.argv[2], 'w');
console.log('open');
setTimeout(() => {}, 200);
