// The one list of built-in hosts. Each is exported under its own name.
export { claude } from './claude/index.ts';
export { codex } from './codex/index.ts';
export { copilot } from './copilot/index.ts';
export { cursor } from './cursor/index.ts';
export { droid } from './droid/index.ts';
export { gemini } from './gemini/index.ts';
export { opencode } from './opencode/index.ts';
export { pi } from './pi/index.ts';
export { portable } from './portable/index.ts';
export { qwen } from './qwen/index.ts';
