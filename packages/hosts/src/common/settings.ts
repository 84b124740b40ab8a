import type { Setting } from '@agent-bundle/runtime/host';

/** What a host's settings form says. The default is only named, so that a host never passes it as the user's choice. */
export function describeSetting({ description, default: value }: Setting): string {
  return value === undefined || value === '' ? description : `${description} (default: ${value})`;
}
