export function duration(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

/** The time of day, after the date unless that is today. */
export function clock(at: number): string {
  const date = new Date(at);
  const time = date.toTimeString().slice(0, 8);
  if (date.toDateString() === new Date().toDateString()) return time;
  return `${date.toLocaleDateString(undefined, { month: 'short', day: 'numeric' })} ${time}`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** An actor's id, with each of a host's long ids cut to its distinctive end. */
export function shortActor(id: string): string {
  return id.replace(/[\da-f-]{16,}/g, (long) => `…${long.slice(-6)}`);
}

export function json(value: unknown): string {
  return JSON.stringify(value, null, 2) ?? '';
}

/** Lays out a text if it is JSON. */
export function indent(text: string): string {
  try {
    return json(JSON.parse(text));
  } catch {
    return text;
  }
}
