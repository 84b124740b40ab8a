import { describe } from '@rstest/core';
import { testTalk } from './suites/talk.ts';

describe('claude', () => testTalk('claude', { shell: 'Bash', window: 1_000_000, model: 'claude-haiku-4-5' }));
describe('codex', () => testTalk('codex', { shell: 'exec_command', window: 258_400 }));
describe('gemini', () => testTalk('gemini', { shell: 'run_shell_command', model: 'gemini-2.5-pro' }));
