/** Why a call must not simply run. The reason is written for the model, and says what to do instead. */
export interface Finding {
  decision: 'deny' | 'ask';
  rule: 'removal' | 'git' | 'disk' | 'secret' | 'unreadable';
  reason: string;
}
