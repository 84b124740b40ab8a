import { maskCredentials } from '@agent-bundle/runtime/secrets';

/** A text as it is stored: with no secret, and nothing that could pass for another memory or steer a terminal. */
export function oneLine(text: string): string {
  return maskCredentials(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
