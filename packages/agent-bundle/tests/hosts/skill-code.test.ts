import { describe } from '@rstest/core';
import { hoverAt, testSkillCode } from './suites/skill-code.ts';

describe('claude', () => {
  testSkillCode('claude', {
    skill: { native: 'Skill', input: { skill: 'scratch:notes' } },
    command: '/scratch:jot',
    agent: 'scratch:clerk',
    hover: hoverAt('LSP', 'filePath'),
  });
});

describe('codex', () => {
  testSkillCode('codex', { command: '$scratch:jot' });
});

describe('gemini', () => {
  testSkillCode('gemini', {
    skill: { native: 'activate_skill', input: { name: 'notes' } },
    command: '/jot',
    agent: 'clerk',
  });
});
