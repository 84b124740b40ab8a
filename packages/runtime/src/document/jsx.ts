import { types } from 'node:util';
import type { ElementType, Key, ReactElement, ReactNode } from 'react';
import { jsx as reactJsx } from 'react/jsx-runtime';

type GeneratorComponent = (props: unknown) => Generator<ReactNode, ReactNode>;

/** React drops what a synchronous generator returns, and what it yielded before it threw. Either may be a decision. */
export function jsx(type: ElementType, props: unknown, key?: Key): ReactElement {
  if (!types.isGeneratorFunction(type) || types.isAsyncFunction(type)) return reactJsx(type, props, key);
  async function* Whole(given: unknown): AsyncGenerator<ReactNode, ReactNode> {
    return yield* (type as unknown as GeneratorComponent)(given);
  }
  return reactJsx(Whole as unknown as ElementType, props, key);
}
