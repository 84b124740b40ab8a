import { Agent, agent, type ToolProps } from '@agent-bundle/runtime';
import { maskCredentials } from '@agent-bundle/runtime/secrets';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { look, withLook } from '../../../coordination/look.ts';
import { withNoticesOf } from '../../../coordination/stores.ts';
import { isPresent } from '../../../domain/agents.ts';
import { describeAbsence, describePiece, list, printable } from '../../../domain/names.ts';
import { addressesIn, recipientsOf } from '../../../domain/recipients.ts';
import { findQuotedFile } from '../../../git/quotes.ts';

export const config = {
  description: 'Send a short message to the agent on another branch, to settle who changes what.',
  annotations: { destructiveHint: false, openWorldHint: false },
};

export const inputSchema = z.object({
  to: z.string().describe("A branch, or an agent's id from the status tool."),
  text: z.string().trim().min(1).max(1500),
});

export default async function Message({ input }: ToolProps<typeof inputSchema>): Promise<ReactNode> {
  const { providers, machine } = await agent();
  if (!providers.gitWorktree) return <Agent.Error>This directory is not in a git repository.</Agent.Error>;
  const { snapshot: recorded, self } = providers.agentTopology;
  const viewer = providers.gitWorktree.id;
  const found = await look(recorded, [providers.gitWorktree.root]);
  const snapshot = withLook(recorded, found);
  const refuse = (reason: string): ReactNode => <Agent.Error>{printable(`Not sent: ${reason}`)}</Agent.Error>;

  const recipients = recipientsOf(snapshot, input.to, self.id, viewer);
  if (recipients.length === 0) {
    const others = list(addressesIn(snapshot, self.id, viewer)) || 'nobody';
    return refuse(`no other agent is at work on "${input.to}". You can reach: ${others}.`);
  }
  const quoted = machine && (await findQuotedFile(found, providers.gitWorktree.root, input.text));
  if (quoted)
    return refuse(`it quotes ${quoted}, and no line of a file may reach the shared database. Give line numbers.`);

  // Indented, no line of it can pass for one of the plugin's warnings.
  const body = maskCredentials(input.text)
    .split(/\r?\n/)
    .filter((line) => line.trim());
  for (const recipient of recipients) {
    const from = recipient.worktree === viewer ? self.id : describePiece(snapshot, viewer, recipient.worktree);
    const lines = [`Message from ${from}, which the message tool can answer:`, ...body.map((line) => `  ${line}`)];
    const content = lines.map(printable).join('\n');
    await withNoticesOf(recipient, (notices) =>
      notices.publish({ recipient: { actorId: recipient.id }, content, wake: true, exportable: machine !== undefined }),
    );
  }
  const names = recipients.map((each) =>
    isPresent(each, found.at) ? each.id : `${each.id} (${describeAbsence(each, found.at)})`,
  );
  return (
    <Agent.Text>{printable(`Sent to ${list(names)}. An answer comes as a notice, so carry on meanwhile.`)}</Agent.Text>
  );
}
