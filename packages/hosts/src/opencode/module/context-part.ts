export interface ResultPart {
  type: string;
  text?: string;
  resource?: { text?: string };
}

/** Half of what OpenCode keeps by default, which leaves room for the context of other plugins. */
const [safeLines, safeBytes] = [1000, 25_600];

/** After its hooks have run, OpenCode cuts the end off a long result. So context goes before such a result. */
export function withContext(parts: ResultPart[], context: string | undefined): ResultPart[] {
  if (!context) return parts;
  const added: ResultPart = { type: 'text', text: context };
  const whole = [...parts, added].map(({ text, resource }) => text ?? resource?.text ?? '').join('\n\n');
  const isLong = Buffer.byteLength(whole) > safeBytes || whole.split('\n').length > safeLines;
  return isLong ? [added, ...parts] : [...parts, added];
}
