import { claudeCli } from './claude/cli.ts';
import { claudeModel } from './claude/model.ts';
import { codexCli } from './codex/cli.ts';
import { codexModel } from './codex/model.ts';
import type { HostCli, HostName, ModelProtocol } from './driver.ts';
import { geminiCli } from './gemini/cli.ts';
import { geminiModel } from './gemini/model.ts';

export const drivers: Record<HostName, { cli: HostCli; model: ModelProtocol }> = {
  claude: { cli: claudeCli, model: claudeModel },
  codex: { cli: codexCli, model: codexModel },
  gemini: { cli: geminiCli, model: geminiModel },
};

/** Every host that the kit can run, for `test.each`. */
export const hostNames = Object.keys(drivers) as HostName[];
