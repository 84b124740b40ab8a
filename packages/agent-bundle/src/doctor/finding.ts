/** Anything that is not `ok` comes with its fix. */
export type Verdict = { status: 'ok'; detail: string } | { status: 'warning' | 'problem'; detail: string; fix: string };

export type Finding = Verdict & { check: string };

export function ok(detail: string): Verdict {
  return { status: 'ok', detail };
}

/** The plugin works, but perhaps not as the person expects. */
export function warning(detail: string, fix: string): Verdict {
  return { status: 'warning', detail, fix };
}

/** The plugin, or part of it, does not work. */
export function problem(detail: string, fix: string): Verdict {
  return { status: 'problem', detail, fix };
}

export function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, 'en', { numeric: true }) < 0;
}

export function versionIn(text: string): string {
  return /\d+\.\d+(\.\d+)?/.exec(text)?.[0] ?? '0';
}
