import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { keepService, type KeeperStart } from '@agent-bundle/runtime/services';

if (process.argv[2] === 'keep') {
  const given = readFileSync(0, 'utf8');
  // There is none if whoever started this has gone.
  if (given) keepService(JSON.parse(given) as KeeperStart);
} else {
  // A renderer's child would end with it on Windows, and count everywhere as something that a route left running.
  spawn(process.execPath, [__filename, 'keep'], { detached: true, windowsHide: true, stdio: 'inherit' }).unref();
}
