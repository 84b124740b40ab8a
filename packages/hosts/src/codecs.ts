import type { HostCodecs } from '@agent-bundle/runtime/host';
import { claudeCodec } from './claude/codec.ts';
import { codexCodec } from './codex/codec.ts';
import { geminiCodec } from './gemini/codec.ts';
import { portableCodec } from './portable/codec.ts';

/** Every host's run-time half. One worker serves them all, so each plugin carries them all. */
export const codecs: HostCodecs = {
  claude: claudeCodec,
  codex: codexCodec,
  gemini: geminiCodec,
  portable: portableCodec,
};
