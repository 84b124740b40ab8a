// Writes its id and its renderer's to a file, and runs until it is killed.
require('node:fs').writeFileSync(process.argv[2], `${process.pid} ${process.argv[3]}`);
console.log('started');
setInterval(() => {}, 1000);
