import { Agent, agent } from '@agent-bundle/runtime';
import { type ShellCommand, UNKNOWN } from '@agent-bundle/runtime/shell';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { judgeCommand } from './domain/verdict.ts';

export const commandSchema = z.object({ command: z.string().describe('The whole command line.') });

const OUTCOMES = {
  deny: 'The guard would stop this command.',
  ask: 'The guard would ask the user first.',
  pass: 'The guard has no objection.',
};

const MAX_SHOWN = 50;

function describe({ program, args, cwd, via, files, isRemote }: ShellCommand): string {
  const words = [program, ...args].map((word) => (/[\s'"\p{Cc}]/u.test(word) ? JSON.stringify(word) : word));
  return [
    words.join(' ') || '(a redirection)',
    `  in ${isRemote ? 'another machine or a container' : cwd}${via.length > 0 ? `, through ${via.join(', ')}` : ''}`,
    ...files
      .filter(({ isGuess }) => !isGuess)
      .map(({ op, path, picks }) => `  ${op}s ${picks ? 'files in ' : ''}${path}`),
  ]
    .join('\n')
    .replaceAll(UNKNOWN, '<unknown>');
}

/** How a command is read and judged, for the tool and the command line alike. */
export async function Explanation({ command }: { command: string }): Promise<ReactNode> {
  const { providers, settings } = await agent();
  const { finding, reading } = await judgeCommand(command, providers.place, settings);
  const decision = finding?.decision ?? 'pass';
  const steps = reading.commands.slice(0, MAX_SHOWN).map(describe);
  return (
    <Agent.Result value={{ decision, rule: finding?.rule ?? null, reason: finding?.reason ?? null, command }}>
      <Agent.Text>{OUTCOMES[decision]}</Agent.Text>
      {finding && <Agent.Text>{`${finding.reason} (Rule: ${finding.rule})`}</Agent.Text>}
      <Agent.Text>
        {['It is read as:', ...steps, ...reading.gaps.map(({ reason }) => `Not followed: ${reason}`)].join('\n')}
      </Agent.Text>
    </Agent.Result>
  );
}
