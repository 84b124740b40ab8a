import { standardServerName } from '../content/standard.ts';
import { type Problem, type Report, reportDuplicate } from '../diagnostics.ts';
import { type McpSource, mcpSources } from '../discover.ts';
import { configFile, type Project } from '../project.ts';
import { kebabProblem } from './kebab-case.ts';
import { hostReserving, unreservedName } from './reserved-names.ts';
import type { CheckContext } from './context.ts';

export function checkNames(context: CheckContext): void {
  const { project, sources, report } = context;
  const reject = (problem: Problem | undefined): void => problem && report('name-rejected', problem);
  reject(kebabProblem('plugin', project.plugin.name, configFile) ?? reservedProblem(project));
  const servers = new Set(mcpSources(sources).map((route) => route.server));
  for (const server of servers) reject(kebabProblem('server', server, `src/mcp/${server}`));
  for (const server of Object.keys(project.mcpServers)) {
    const cause = `config.mcpServers.${server} has the name of src/mcp/${server}.`;
    if (servers.has(standardServerName(server))) reportDuplicate(report, configFile, cause);
  }
  checkToolNames(context);
  checkRouteNames('resource', sources.resources, context);
  checkRouteNames('prompt', sources.prompts, context);
}

function reservedProblem({ plugin: { name }, hosts }: Project): Problem | undefined {
  const host = hostReserving(name, hosts);
  if (!host) return undefined;
  const cause = `${host.title} reserves the name "${name}" for its maker's own plugins.`;
  return { file: configFile, cause, fix: `Name the plugin for what it does, as in "${unreservedName(name, hosts)}".` };
}

function checkSpelling(what: string, name: string, file: string, report: Report): boolean {
  if (/^[\w-]+$/.test(name)) return true;
  const fix = 'Use only letters, digits, "_" and "-" in the file\'s name.';
  report('name-rejected', { file, cause: `Hosts reject "${name}" as the name of a ${what}.`, fix });
  return false;
}

function checkRouteNames(what: string, routes: McpSource[], { report }: CheckContext): void {
  for (const { file, server, name } of routes) {
    const first = routes.find((other) => other.server === server && other.name === name)!;
    if (first.file === file) checkSpelling(what, name, file, report);
    else reportDuplicate(report, file, `${first.file} is also the ${what} "${name}".`);
  }
}

function checkToolNames({ project, sources, report }: CheckContext): void {
  const owners = new Map<string, string>();
  for (const { file, server, name } of sources.tools) {
    if (!checkSpelling('tool', name, file, report)) continue;
    for (const { title, plugin } of project.hosts) {
      const full = plugin.mcpToolName(project.plugin.name, server, name);
      const owner = owners.get(`${title} ${full}`);
      owners.set(`${title} ${full}`, file);
      if (owner) {
        reportDuplicate(report, file, `${title} calls both this and ${owner} "${full}".`);
        break;
      }
      if (full.length > plugin.maxMcpToolNameLength) {
        const cause = `${title} calls this tool "${full}", and allows only ${plugin.maxMcpToolNameLength} characters.`;
        report('name-rejected', { file, cause, fix: 'Shorten the name of the tool or its server.' });
        break;
      }
    }
  }
}
