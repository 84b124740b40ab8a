import { type AgentPart, type Files, type Host, type MarkdownPart, withBuiltIn } from '@agent-bundle/hosts';
import { z } from 'zod';
import { type Report, reportDuplicate } from '../diagnostics.ts';
import { looksLikePart } from '../lookalikes.ts';
import { listSources } from '../source-tree.ts';
import { readFolder } from './files.ts';
import { argumentHint, description, type PartRules, readPart } from './markdown-part.ts';
import { readSkills, type Skill } from './skills.ts';

type Sourced<Part> = Part & { file: string };

/** The parts of a project that a host reads for itself, with no code of ours running. */
export interface Content {
  skills: Skill[];
  commands: Sourced<MarkdownPart>[];
  agents: Sourced<AgentPart>[];
  /** By their path in the plugin. */
  assets: Files;
}

const commaList = z.string().transform((line) => line.split(/\s*,\s*(?![^(]*\))/));
const toolList = z.union([z.array(z.string()), commaList], 'List kinds or names of tools.').optional();

const commandRules: PartRules = { what: 'command', shape: { description, 'argument-hint': argumentHint } };
const agentRules: PartRules = { what: 'agent', shape: { description, tools: toolList } };

export async function readContent(root: string, report: Report, hosts: Host[] = withBuiltIn()): Promise<Content> {
  const skills = await readSkills(root, report, hosts);
  const commands = readParts(root, commandRules, report);
  for (const { file, name } of commands.filter((command) => skills.some(({ name }) => name === command.name))) {
    reportDuplicate(report, file, `A skill is also called "${name}", and hosts give both the same name.`);
  }
  const agents = readParts(root, agentRules, report).map(({ fields: { tools, ...fields }, ...agent }) => ({
    ...agent,
    fields,
    tools: tools as string[] | undefined,
  }));
  const assets = Object.entries(readFolder(root, 'assets', report)).map(([path, bytes]) => [`assets/${path}`, bytes]);
  return { skills, commands, agents, assets: Object.fromEntries(assets) };
}

function readParts(root: string, rules: PartRules, report: Report): Sourced<MarkdownPart>[] {
  const folder = `src/${rules.what}s`;
  return listSources(root, folder)
    .filter(({ file, fault }) => !fault && file !== folder && !/\/readme\.md$/i.test(file))
    .flatMap(({ file }) => {
      const isPart = /^\/[^/.][^/]*\.md$/.test(file.slice(folder.length));
      // Code may share a folder that has so common a name.
      if (!isPart && !/\.[cm]?[jt]sx?$/.test(file) && (/\.toml$/i.test(file) || looksLikePart(root, file))) {
        const cause = `Each ${rules.what} is one file, ${folder}/<name>.md.`;
        report('misplaced-file', { file, cause, fix: 'If this is not one, start its name with "_".' });
      }
      const part = isPart && readPart(root, file, rules, report);
      return part ? [{ ...part, file }] : [];
    });
}
