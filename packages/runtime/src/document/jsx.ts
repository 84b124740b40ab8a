import { types } from 'node:util';
import type { ElementType, Key, ReactElement, ReactNode } from 'react';
import { jsx as reactJsx, jsxs as reactJsxs } from 'react/jsx-runtime';

type GeneratorComponent = (props: unknown) => Generator<ReactNode, ReactNode>;

export function jsx(type: ElementType, props: unknown, key?: Key): ReactElement {
  return reactJsx(whole(type), props, key);
}

/** For children that are written side by side, which need no keys. */
export function jsxs(type: ElementType, props: unknown, key?: Key): ReactElement {
  return reactJsxs(whole(type), props, key);
}

/** React drops what a synchronous generator returns, and what it yielded before it threw. Either may be a decision. */
function whole(type: ElementType): ElementType {
  if (!types.isGeneratorFunction(type) || types.isAsyncFunction(type)) return type;
  async function* Whole(given: unknown): AsyncGenerator<ReactNode, ReactNode> {
    return yield* (type as unknown as GeneratorComponent)(given);
  }
  return Whole as unknown as ElementType;
}
