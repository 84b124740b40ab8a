import { isAbsolute } from 'node:path';
import { credentialPattern } from '../../secrets/credentials.ts';

/** Masks the secrets in a text, and cuts it to `limit` characters. */
export type Scrub = (text: string, limit?: number) => string;

export const maxTraceText = 4000;

/** Shorter values, such as `1` or `true`, turn up in any text by chance. */
const minValueLength = 8;
const secretName = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL/i;
const minSecretLength = 4;
/** These say who is acting, which every entry tells anyway. */
const identityName = /(SESSION|THREAD)_IDS?$/;

/** Enough to recognise a credential that straddles the cut. */
const credentialLength = 300;

/**
 * Replaces the values of an environment with `${NAME}`, and what looks like a credential with `[secret]`.
 * Absolute paths stay, unless their variable is one of `secrets`.
 */
export function createScrub(env: NodeJS.ProcessEnv, secrets: readonly string[] = []): Scrub {
  const names = new Map<string, string>();
  for (const [name, value] of Object.entries(env)) {
    if (!value || !(secrets.includes(name) || isPrivate(name, value))) continue;
    // Arguments are traced as JSON.
    names.set(value, name).set(JSON.stringify(value).slice(1, -1), name);
  }
  const values = [...names.keys()].sort((a, b) => b.length - a.length);
  const reach = Math.max(values[0]?.length ?? 0, credentialLength);

  function findSpans(text: string): { start: number; end: number; mask: string }[] {
    const spans = [];
    for (const value of values) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
        spans.push({ start, end: start + value.length, mask: `\${${names.get(value)}}` });
      }
    }
    for (const { 0: found, index } of text.matchAll(credentialPattern)) {
      spans.push({ start: index, end: index + found.length, mask: '[secret]' });
    }
    return spans.sort((a, b) => a.start - b.start);
  }

  return (text, limit = maxTraceText) => {
    let shown = '';
    let read = 0;
    for (const { start, end, mask } of findSpans(text.slice(0, limit + reach))) {
      if (start >= limit) break;
      if (start >= read) shown += text.slice(read, start) + mask;
      read = Math.max(read, end);
    }
    shown += text.slice(read, limit);
    const isCut = text.length > Math.max(read, limit) || shown.length > limit;
    // A copy, because a slice would keep the whole payload in memory.
    return Buffer.from(isCut ? `${shown.slice(0, limit)}… (${text.length} characters)` : shown).toString();
  };
}

function isPrivate(name: string, value: string): boolean {
  if (secretName.test(name)) return value.length >= minSecretLength;
  return value.length >= minValueLength && !isAbsolute(value) && !identityName.test(name);
}
