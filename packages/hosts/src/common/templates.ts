import type { AgentPart, Placement } from '../content.ts';
import { allArguments, cannotBarTools, markdownFile, placeAgent, unexpanded } from './content.ts';

// Gemini CLI and its forks take a command's text, and an agent's, for a template in which nothing can be escaped.

/** They run `!{…}`, read `@{…}` and fill `{{args}}`. */
const commandSyntax = /[!@]\{|\{\{args\}\}/;

/** `write` gets the command's text with the host's own placeholder for its arguments. */
export function placeCommandTemplate(body: string, write: (template: string) => Placement): Placement {
  const [syntax] = commandSyntax.exec(body) ?? [];
  if (syntax) return { leftOut: [`It holds "${syntax}", which this host would act on and not pass as text.`] };
  // Straight after "!" or "@", the placeholder would itself open that syntax.
  return write(body.replace(allArguments, '{{args}}').replace(/([!@])(?=\{)/g, '$1 '));
}

/** What differs in how these hosts take an agent. */
interface AgentFormat {
  fields: string[];
  namesOf(tool: string): string[];
  toolNames: Record<string, string[]>;
  /** The one placeholder that the host has a value for. */
  filled?: string;
}

export function placeAgentTemplate(agent: AgentPart, format: AgentFormat): Placement {
  const { name, fields, body } = agent;
  if (fields.disallowedTools) return cannotBarTools;
  const placeholder = body.match(/\$\{\w+\}/g)?.find((each) => each !== format.filled);
  if (placeholder)
    return { leftOut: [`It holds "${placeholder}", which this host takes for an input that is missing.`] };
  function write(tools: string[] | undefined): Placement {
    const part = { fields: { name, ...fields, tools }, body };
    const { files, leftOut } = markdownFile(`agents/${name}.md`, part, format.fields);
    return { as: name, files, leftOut: [...leftOut, ...unexpanded(body)] };
  }
  return placeAgent(agent, format.namesOf, write, format.toolNames);
}
