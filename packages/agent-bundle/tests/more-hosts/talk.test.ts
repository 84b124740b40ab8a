import { opencode2 } from '@agent-bundle/hosts';
import { describe } from '@rstest/core';
import { testTalk } from '../hosts/suites/talk.ts';

const opencodeModel = { model: 'scripted/gpt-5', sent: 'gpt-5' };

describe('copilot', () =>
  testTalk('copilot', { shell: 'bash', window: 128_000, hides: 'AGENT_BUNDLE_COPILOT_PROVIDER_BASE_URL' }));
describe('droid', () =>
  testTalk('droid', { shell: 'Execute', resumes: false, model: 'custom:scripted', sent: 'scripted' }));
describe('opencode 1', () => testTalk('opencode', { shell: 'bash', ...opencodeModel }));
describe('opencode 2', () => testTalk(opencode2, { shell: 'shell', ...opencodeModel }));
describe('pi', () =>
  testTalk('pi', { shell: 'bash', window: 1_000_000, subagents: false, model: 'scripted/other', sent: 'other' }));
describe('qwen', () => testTalk('qwen', { shell: 'run_shell_command', window: 1_100_000, end: 'stop' }));
