// This is bundled into a skill's script, where `import.meta` is the script's.
import { join } from 'node:path';
import { explainForeignCode } from '@agent-bundle/runtime/platform';

process.on('uncaughtExceptionMonitor', (error) => {
  const explanation = error instanceof Error && explainForeignCode(join(import.meta.dirname, '..'), error);
  if (explanation) console.error(explanation);
});
