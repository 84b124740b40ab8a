import type { Headless } from '../headless.ts';

const allOff = ['tools', 'extensions', 'mcp', 'skills', 'prompt-templates', 'context-files', 'session', 'approve'];

export const askPi: Headless = (question, { run, model }) =>
  run([...allOff.map((part) => `--no-${part}`), ...(model ? ['--model', model] : []), '--print'], { input: question });
