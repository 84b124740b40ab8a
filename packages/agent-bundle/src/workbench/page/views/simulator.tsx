import type { EventName } from '@agent-bundle/runtime/host';
import { type ReactNode, useState } from 'react';
import type { BuildView, HostAnswer } from '../../api.ts';
import { Card, Disclosure, Empty, Status, Text } from '../parts/basics.tsx';
import { callerOf, Field, RunForm, RunResult, useSubmission } from '../parts/form.tsx';
import { count, duration, indent, json } from '../parts/format.ts';
import { ask } from '../server.ts';
import { EventFields, eventOf } from './event-fields.tsx';

const beforeFirstRun = 'Each host’s answer appears here. Your routes really run, but on a scratch store.';

export function Simulator({ build: { hosts, manifest } }: { build: BuildView }): ReactNode {
  const routed = manifest.events.map((route) => route.event);
  const [event, setEvent] = useState<EventName>(
    routed.includes('tool/before') ? 'tool/before' : (routed[0] ?? 'session/start'),
  );
  const submission = useSubmission(async (values) =>
    ask('simulate', { event: eventOf(values), caller: callerOf(values) }),
  );
  const offered = hosts
    .flatMap((host) => host.events)
    .filter((name) => !name.startsWith('native/') || routed.includes(name));
  const options = [...new Set(offered)].map((name) => {
    const routes = routed.filter((each) => each === name).length;
    return [name, routes > 0 ? `${name} (${count(routes, 'route')})` : name] as const;
  });
  if (options.length === 0) return <Empty>None of this project’s targets has hooks.</Empty>;

  return (
    <div className="split">
      <Card title="Simulate an event">
        <RunForm action="Fire" submission={submission}>
          <Field
            label="Event"
            name="event"
            options={options}
            defaultValue={event}
            onChange={(name) => setEvent(name as EventName)}
          />
          <EventFields event={event} />
        </RunForm>
      </Card>
      <RunResult submission={submission} empty={beforeFirstRun}>
        <div className="answers">
          {submission.value?.answers.map((answer) => (
            <Answer key={answer.host} hosts={hosts} answer={answer} />
          ))}
        </div>
      </RunResult>
    </div>
  );
}

function Answer({ hosts, answer }: { hosts: BuildView['hosts']; answer: HostAnswer }): ReactNode {
  const title = hosts.find(({ name }) => name === answer.host)?.title ?? answer.host;
  if ('problem' in answer) {
    return (
      <Card title={title}>
        <p className="muted">{answer.problem}</p>
      </Card>
    );
  }
  const { ran, decision, context, message, input, output, code, stdout, stderr } = answer.result;
  const isRewritten = input !== undefined || output !== undefined;
  const time = (
    <span className="muted" title="The whole hook process. The first after a save also starts the worker.">
      {duration(answer.ms)}
    </span>
  );
  return (
    <Card title={title} aside={ran && time}>
      <p>
        <Status is={decision?.kind ?? (isRewritten ? 'rewrite' : ran ? 'no decision' : 'no hook matches')} />
      </p>
      <Text label="Reason">{decision?.reason}</Text>
      <Text label="New input">{json(input)}</Text>
      <Text label="New output">{output}</Text>
      <Text label="For the model">{context}</Text>
      <Text label="For the person">{message}</Text>
      {ran && (
        <Disclosure summary={`Raw answer, exit code ${code}`}>
          <Text label="Standard output">{indent(stdout) || '(empty)'}</Text>
          <Text label="Standard error">{stderr}</Text>
        </Disclosure>
      )}
      <Disclosure summary="The host’s payload">
        <Text>{indent(answer.payload)}</Text>
      </Disclosure>
    </Card>
  );
}
