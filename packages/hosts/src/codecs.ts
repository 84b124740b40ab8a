import type { HostCodecs } from '@agent-bundle/runtime/host';
import { claudeCodec } from './claude/codec.ts';
import { codexCodec } from './codex/codec.ts';

/** Every host's run-time half. One worker serves them all, so each plugin carries them all. */
export const codecs: HostCodecs = { claude: claudeCodec, codex: codexCodec };
