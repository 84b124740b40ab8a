import type { Recipient, SentNotice } from '@agent-bundle/runtime/notices';
import { Fragment, type ReactNode } from 'react';
import type { BuildView } from '../../api.ts';
import { Card, Cell, Empty, Problem, Status } from '../parts/basics.tsx';
import { clock, count, shortActor } from '../parts/format.ts';
import { StorePicker } from '../parts/stores.tsx';
import { useReply } from '../server.ts';

export function Notices({ build }: { build: BuildView }): ReactNode {
  if (!build.manifest.notices)
    return <Empty>This plugin has no notices. Set notices: true in agent-bundle.config.ts.</Empty>;
  return (
    <StorePicker holds={({ hasNotices }) => hasNotices} empty="No notice has been published yet.">
      {({ location }) => <Mailboxes key={location} location={location} />}
    </StorePicker>
  );
}

function Mailboxes({ location }: { location: string }): ReactNode {
  const { value, problem } = useReply('notices', { location }, { poll: true });
  if (!value) return <Problem text={problem} />;
  const { notices, total } = value;
  return (
    <>
      {total > notices.length && <p className="muted">{`The newest ${notices.length} of ${total}.`}</p>}
      {[...Map.groupBy(notices, ({ recipient }) => nameOf(recipient))].map(([name, mailbox]) => (
        <Card key={name} title={name} aside={count(mailbox.length, 'notice')}>
          {mailbox.map((notice) => (
            <Notice key={notice.id} {...notice} />
          ))}
        </Card>
      ))}
    </>
  );
}

function nameOf(recipient: Recipient): string {
  if ('actorId' in recipient) return `To ${recipient.actorId}`;
  return 'sessionId' in recipient ? `To session ${recipient.sessionId}` : `To worktree ${recipient.worktree}`;
}

function Notice({
  state,
  text,
  sender,
  createdAt,
  expiresAt,
  dedupeKey,
  retracts,
  wake,
  deliveries,
}: SentNotice): ReactNode {
  const facts = [
    `from ${sender ? shortActor(sender) : 'an unknown actor'}`,
    retracts && 'a retraction',
    wake && 'wakes',
    dedupeKey && `key ${dedupeKey}`,
    deliveries.length > 0 && `told ${deliveries.map(({ actorId }) => shortActor(actorId)).join(', ')}`,
    state === 'pending' && `expires ${clock(expiresAt)}`,
  ];
  return (
    <article className="notice stack">
      <span>
        <Status is={state} />
      </span>
      <div>
        <p dir="auto">{text}</p>
        <small>
          {facts.map(
            (fact, index) =>
              fact && (
                <Fragment key={index}>
                  {index > 0 && ' · '}
                  <Cell>{fact}</Cell>
                </Fragment>
              ),
          )}
        </small>
      </div>
      <time className="muted">{clock(createdAt)}</time>
    </article>
  );
}
