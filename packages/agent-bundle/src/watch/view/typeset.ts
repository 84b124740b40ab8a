import type { List, PhrasingContent, RootContent } from 'mdast';
import wrapAnsi from 'wrap-ansi';
import type { TraceEntry } from '../../trace/model.ts';
import { inert, type Paint, type Style } from './text.ts';

/** Projects one revision of an entry into Markdown blocks. */
export type Present = (entry: TraceEntry) => Promise<RootContent[]>;

/** Sets Markdown blocks as lines of at most `width` cells, which may be `Infinity`. */
export function typeset(blocks: readonly RootContent[], width: number, paint: Paint): string[] {
  const lines: string[] = [];
  let previous: RootContent | undefined;
  for (const block of blocks) {
    const set = typesetBlock(block, Math.max(width, narrowest), paint);
    if (set.length === 0) continue;
    // Code is set off by its bar, and needs no blank line.
    if (previous && (previous.type === 'code') === (block.type === 'code')) lines.push('');
    lines.push(...set);
    previous = block;
  }
  return lines;
}

/** One wide character. */
const narrowest = 2;

function typesetBlock(block: RootContent, width: number, paint: Paint): string[] {
  switch (block.type) {
    case 'paragraph':
      return wrapProse(phrase(block.children, [], paint), width);
    case 'heading':
      return wrapProse(phrase(block.children, ['bold', 'underline'], paint), width);
    case 'code': {
      const lines = wrap(inert(block.value), width - 2, { wordWrap: false, trim: false });
      return lines.map((line) => `${paint('│', 'dim')} ${paint(line, 'cyan')}`);
    }
    case 'blockquote':
      return typeset(block.children, width - 2, paint).map((line) => `${paint('>', 'dim')} ${line}`);
    case 'list':
      return typesetList(block, width, paint);
    case 'thematicBreak':
      return [paint('───', 'dim')];
    default:
      return [];
  }
}

function typesetList({ children, ordered, start }: List, width: number, paint: Paint): string[] {
  return children.flatMap((item, index) => {
    const marker = ordered ? `${(start ?? 1) + index}. ` : '• ';
    const lines = typeset(item.children, width - marker.length, paint);
    return lines.map((line, row) => (row === 0 ? marker : ' '.repeat(marker.length)) + line);
  });
}

function phrase(nodes: readonly PhrasingContent[], styles: Style[], paint: Paint): string {
  const parts = nodes.map((node) => {
    if (node.type === 'break') return '\n';
    if (node.type === 'inlineCode') return paint(inert(node.value), ...styles, 'cyan');
    if ('value' in node) return paint(inert(node.value), ...styles);
    if (!('children' in node)) return paint(inert('alt' in node ? (node.alt ?? '') : ''), ...styles);
    const style = node.type === 'strong' ? 'bold' : node.type === 'emphasis' ? 'italic' : 'underline';
    return phrase(node.children, [...styles, style], paint);
  });
  return parts.join('');
}

/** Line breaks stay, and what a line wraps into keeps its indentation. */
function wrapProse(text: string, width: number): string[] {
  if (!text.trim()) return [];
  const lines = text.trimEnd().split('\n');
  return lines.flatMap((line) => {
    const indent = ' '.repeat(Math.min(line.length - line.trimStart().length, width / 2));
    return wrap(line.trim(), width - indent.length).map((part) => indent + part);
  });
}

function wrap(text: string, width: number, options?: Parameters<typeof wrapAnsi>[2]): string[] {
  const wrapped = width === Infinity ? text : wrapAnsi(text, Math.max(width, narrowest), { hard: true, ...options });
  return wrapped.split('\n');
}
