import { execFileSync } from 'node:child_process';
import { rgPath } from '@vscode/ripgrep';

export default () => execFileSync(rgPath, ['b', '-'], { input: 'a\nb\n', encoding: 'utf8' });
