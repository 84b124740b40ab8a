import { Agent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';

export const config = { providers: [] } as const;

export default function Introduce(): ReactNode {
  return (
    <Agent.Context>
      The guard plugin stops shell commands that destroy work, and reads of secret files such as .env. Its explain tool
      checks a command without running it. If it stops a call, follow its reason or ask the user.
    </Agent.Context>
  );
}
