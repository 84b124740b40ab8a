import { claudeInstaller } from './claude/install.ts';
import { codexInstaller } from './codex/install.ts';
import { geminiInstaller } from './gemini/install.ts';
import type { Installer } from './installer.ts';

/** By target. One that is missing here has no command of its own. */
export const installers: Partial<Record<string, Installer>> = {
  claude: claudeInstaller,
  codex: codexInstaller,
  gemini: geminiInstaller,
};
