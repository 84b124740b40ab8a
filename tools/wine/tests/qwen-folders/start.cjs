// Starts Qwen Code and prints its id. PowerShell 7 takes the place of 5.1, with a Get-CimInstance that knows that process.
const { spawn } = require('node:child_process');
const { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } = require('node:fs');

const words = ['R:/tools/wine/pinned/node_modules/@qwen-code/qwen-code/cli-entry.js', ...process.argv.slice(2)];
const commandLine = ['node', ...words].map((word) => `"${word}"`).join(' ');
const folder = 'C:/windows/system32/WindowsPowerShell/v1.0';

cpSync('C:/conda/powershell', folder, { recursive: true });
copyFileSync(`${folder}/pwsh.exe`, `${folder}/powershell.exe`);
rmSync(`${folder}/Modules/CimCmdlets`, { recursive: true, force: true });
mkdirSync(`${folder}/Modules/StandIn`);
writeFileSync(
  `${folder}/Modules/StandIn/StandIn.psm1`,
  `function Get-CimInstance($Class, $Filter) {
    Add-Content C:/work/asked.txt "$Class $Filter"
    [pscustomobject]@{ CommandLine = '${commandLine}' }
  }`,
);

const qwen = spawn(process.execPath, words, { cwd: 'C:/work/repo', stdio: 'ignore', windowsHide: true });
console.log(qwen.pid);
