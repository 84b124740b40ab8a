import { randomUUID } from 'node:crypto';
import type { Waker } from '@agent-bundle/runtime/client';
import { sendToInbox } from '../common/inbox-socket.ts';

export const wakeQwen: Waker = (content, { env }) =>
  sendToInbox(env.QWEN_CODE_MESSAGING_SOCKET, [
    { msgV: 1, type: 'auth', token: env.QWEN_CODE_MESSAGING_TOKEN },
    { msgV: 1, msgId: randomUUID(), type: 'user', priority: 'next', message: { role: 'user', content } },
  ]);
