import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CallToolResult, ReadResourceResult } from '@modelcontextprotocol/sdk/types.js';
import type { McpLimits } from '../../pipeline/mcp-limits.ts';
import { messageOf } from '../../platform/log.ts';
import { removeFile, removePath } from '../../platform/trees.ts';

/** The older ones are removed, so that a long session cannot fill the disk. */
const copiesKept = 20;

let folder: string | undefined;
let count = 0;

/** For a host that cuts a long text, adds the path of a whole copy. It goes first, because later blocks are dropped. */
export function withToolOverflow(result: CallToolResult, limits: McpLimits): CallToolResult {
  const texts = result.content.flatMap((block) => {
    const part = block.type === 'resource' ? block.resource : block;
    return 'text' in part ? [part.text] : [];
  });
  const text = noteOverflow(texts, limits);
  return text ? { ...result, content: [{ type: 'text', text }, ...result.content] } : result;
}

export function withResourceOverflow({ contents }: ReadResourceResult, limits: McpLimits): ReadResourceResult {
  const text = noteOverflow(
    contents.flatMap((part) => ('text' in part ? [part.text] : [])),
    limits,
  );
  return { contents: text ? [...contents, { uri: contents[0]!.uri, mimeType: 'text/plain', text }] : contents };
}

function noteOverflow(texts: string[], { text: limit, message }: McpLimits): string | undefined {
  if (limit === undefined) return undefined;
  // A host may show the model the text as JSON. What is too large to send at all is refused later.
  const bytes = Buffer.byteLength(JSON.stringify(texts));
  if (bytes <= limit || bytes > message) return undefined;
  const warning = 'This is long, and its middle may have been cut.';
  try {
    return `${warning} The whole text is in ${saveCopy(texts.join('\n'))}`;
  } catch (error) {
    return `${warning} No copy could be saved (${messageOf(error)}), so ask for less at a time.`;
  }
}

function saveCopy(text: string): string {
  if (!folder) {
    const made = (folder = mkdtempSync(join(tmpdir(), 'agent-bundle-results-')));
    process.once('exit', () => removePath(made));
  }
  const pathOf = (index: number): string => join(folder!, `${index}.txt`);
  writeFileSync(pathOf(++count), text);
  removeFile(pathOf(count - copiesKept));
  return pathOf(count);
}
