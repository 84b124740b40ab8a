/** Why a call must not simply run. The reason is written for the model: what is at stake, and the safe way. */
export interface Finding {
  decision: 'deny' | 'ask';
  /** `removal`, `overwrite`, `git`, `disk`, `secret`, `unreadable`, `settings`, `project`, or the name of a table. */
  rule: string;
  reason: string;
}

export function deny(rule: string, reason: string): Finding[] {
  return [{ decision: 'deny', rule, reason }];
}

export function ask(rule: string, reason: string): Finding[] {
  return [{ decision: 'ask', rule, reason }];
}

/** The first few of many names. */
export function listed(names: string[]): string {
  return names.length > 4 ? `${names.slice(0, 3).join(', ')} and ${names.length - 3} more` : names.join(', ');
}
