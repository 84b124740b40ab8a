import { getSystemErrorMap } from 'node:util';
import { problem, problems } from '@agent-bundle/runtime/platform';
import { indent, paint } from './output.ts';

type Thrown = NodeJS.ErrnoException & { problem?: string; remedy?: string; location?: string };

/** Ends a command that threw: with 2 if the command line is wrong, and otherwise with 1. */
export function printError(thrown: Thrown): void {
  const { code, message, problem: cause = message, remedy, location } = withCode(thrown);
  const lines = [cause, location && `Store: ${location}`, remedy].filter(Boolean).join('\n');
  console.error(`${paint('red', remedy ? `error ${code}` : 'error', process.stderr)}  ${indent(lines).trimStart()}`);
  process.exitCode ||= code === problems.usage[0] ? 2 : 1;
}

/** Words the errors of Commander and of the file system as ours. */
function withCode(error: Thrown): Thrown {
  if (error.name === 'InvalidArgumentError') return problem('usage', error.message.replace(/^error: /, '').trim());
  const [, cause] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return cause && error.path ? problem('file-unusable', `Cannot use ${error.path}: ${cause}.`) : error;
}
