import type { Fields } from '../common/fields.ts';
import { readLayer } from '../common/switches.ts';

/** What Droid keeps beside a session's transcript, such as its model. */
export function sessionSettings(transcript: string): Fields {
  return readLayer(transcript.replace(/(\.jsonl)?$/, '.settings.json')).settings;
}
