import type { Waker } from '@agent-bundle/runtime/client';
import { sendToInbox } from '../common/inbox-socket.ts';

/** An `asyncRewake` hook would do too, but a headless Claude Code does not exit while one runs. */
export const wakeClaude: Waker = (content, { env }) =>
  sendToInbox(env.CLAUDE_CODE_MESSAGING_SOCKET, [
    { type: 'auth', token: env.CLAUDE_CODE_MESSAGING_TOKEN },
    { type: 'user', message: { role: 'user', content } },
  ]);
