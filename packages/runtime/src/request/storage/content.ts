import type { ReactNode } from 'react';
import { type DocumentNode, elementName, joinParagraphs, modelText } from '../../document/nodes.ts';
import { renderDocument } from '../../document/render.ts';
import { NoticeError } from '../../store/notices/errors.ts';

const notContent = new Set<DocumentNode['type']>(['deny', 'ask', 'allow', 'rewrite', 'continue', 'message']);

/** Renders a notice's content in its sender's request, so that its recipient runs none of the sender's code. */
export async function renderContent(content: ReactNode): Promise<string> {
  if (typeof content === 'string') return content;
  const document = await renderDocument(content);
  const misplaced = document.find(({ type }) => notContent.has(type));
  if (!misplaced) return joinParagraphs(document.map(modelText));
  throw new NoticeError(
    'invalid-content',
    `${elementName(misplaced)} cannot be in a notice, which only informs a model.`,
  );
}
