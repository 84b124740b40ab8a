import type { ReactNode } from 'react';
import type { HookResult } from '../../../simulate/plugin.ts';
import { Text } from './basics.tsx';
import { json } from './format.ts';

/** What a hook's answer holds besides its decision. */
export function OutcomeTexts({ decision, input, output, context, message }: HookResult): ReactNode {
  return (
    <>
      <Text label="Reason">{decision?.reason}</Text>
      <Text label="New input">{json(input)}</Text>
      <Text label="New output">{output}</Text>
      <Text label="For the model">{context}</Text>
      <Text label="For the person">{message}</Text>
    </>
  );
}
