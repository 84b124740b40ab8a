// Tells a file that was meant as a route from the helpers, data and notes that lie among routes.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { eventNames } from '@agent-bundle/runtime/host';
import { nearest } from './diagnostics.ts';

export const hideFix = 'If it is not a route, start its name with "_".';

/** Anywhere in the name, as in `x.tsx.txt`. */
const sourceExtension = /\.([cm]?[jt]sx?|mdx?|markdown|py|sh|bash|rb|ps1)\s*(\.(?!json$)|$)/i;
const notes = /^(readme|licen[cs]e|notes|todo|changelog|codeowners|makefile|agents|claude|gemini)(\.(mdx?|txt))?$/i;

const defaultExport =
  /^\s*(export\s+default\b|module\.exports\b)|[;}]\s*export\s+default\b|\bas\s+default\b|\{\s*default\s*[,}]/m;
const frontmatter = /^\uFEFF?---\s*\n/;
const decision = /<Agent\.(Deny|Ask|Allow|Rewrite|Continue)\b/;
const routeCode = /\b((Event|Tool|Resource|Prompt)Props|defineQueryTool)\b|\bexport\s+const\s+(config|inputSchema)\b/;
const routeFrontmatter = /^\uFEFF?---\s*\n((?!---).*\r?\n)*?config:/;

/** Where a file belongs, if its folder is one that people try in place of the right one. */
function homeFor(folder: string, isMarkdown: boolean): string | undefined {
  const name = folder.toLowerCase();
  if (/^(hook|guard|route)s?$/.test(name)) return 'events';
  if (/^mcps?$/.test(name)) return 'mcp';
  if (isMarkdown && /^(skill|command|agent)s?$/.test(name)) return name.replace(/s?$/, 's');
  return nearest(name, ['events', 'providers']);
}

const largestSource = 1_000_000;

function textOf(root: string, file: string): string {
  const path = join(root, file);
  return statSync(path).size > largestSource ? '' : readFileSync(path, 'utf8');
}

/** For a file in a folder of routes, commands or agents, where the place already says what it is for. */
export function looksLikePart(root: string, file: string): boolean {
  const name = posix.basename(file);
  if (notes.test(name)) return false;
  if (sourceExtension.test(name) || !name.includes('.')) return true;
  if (name.endsWith('.json')) return false;
  const text = textOf(root, file);
  return [defaultExport, frontmatter, decision].some((mark) => mark.test(text)) && !/\.ya?ml$/.test(name);
}

/** For a file anywhere else that nothing imports: where it belongs, if it looks like a route. */
export function intendedHome(root: string, file: string): string | undefined {
  const name = posix.basename(file);
  // React's hooks share their folder's name with the hosts' hooks.
  if (notes.test(name) || /^use[A-Z-]/.test(name) || !looksLikePart(root, file)) return undefined;
  const text = textOf(root, file);
  const isMarkdown = /\.(mdx?|markdown)\b/i.test(name);
  if (!(isMarkdown ? frontmatter.test(text) || text.includes('<Agent.') : defaultExport.test(text))) return undefined;

  if (/export\s+default\s+(\{|config\b)/.test(text)) return undefined;

  const [, top = ''] = /^src\/\.?([^/.]*)/.exec(file)!;
  const home = homeFor(top, isMarkdown);
  if (home) return `src/${home}`;
  const namesEvent = eventNames.some((event) => event.includes('/') && new RegExp(`/${event}[/.]`, 'i').test(file));
  const isRoute = isMarkdown ? routeFrontmatter.test(text) : routeCode.test(text) || decision.test(text);
  return namesEvent || isRoute ? 'src/events or src/mcp' : undefined;
}

/** A module in src/services whose default export is plainly no function, or that has none, is for routes to import. */
export function mayBeService(root: string, file: string): boolean {
  if (!/^src\/services\/[^/.]+\.[jt]sx?$/.test(file)) return false;
  const text = textOf(root, file);
  return defaultExport.test(text) && !/\bexport\s+default\s+(\{|(abstract|class|new|interface)\b)/.test(text);
}

export function definesState(root: string, file: string): boolean {
  if (notes.test(posix.basename(file)) || /\.mdx?$/.test(file)) return false;
  const text = textOf(root, file);
  return /\bdefineState\s*[(<]/.test(text) && (defaultExport.test(text) || /^src\/state\b/i.test(file));
}
