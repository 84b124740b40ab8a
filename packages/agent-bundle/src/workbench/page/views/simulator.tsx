import type { EventName } from '@agent-bundle/runtime/host';
import type { ReactNode } from 'react';
import type { BuildView, HostAnswer } from '../../api.ts';
import { Card, Disclosure, Empty, Status, Text } from '../parts/basics.tsx';
import { Field, useValue } from '../parts/field.tsx';
import { count, duration, indent } from '../parts/format.ts';
import { OutcomeTexts } from '../parts/outcome.tsx';
import { type Run, Runner } from '../parts/runner.tsx';
import { ask, type ResultOf } from '../server.ts';
import { EventFields, eventOf } from './event-fields.tsx';

const beforeFirstRun = 'Each host’s answer appears here. Your routes really run, but on a scratch store.';

export function Simulator({ build: { hosts, manifest } }: { build: BuildView }): ReactNode {
  const routed = manifest.events.map((route) => route.event);
  const first = routed.includes('tool/before') ? 'tool/before' : routed[0];
  const offered = hosts
    .flatMap((host) => host.events)
    .filter((name) => !name.startsWith('native/') || routed.includes(name));
  const options = [...new Set(offered)].map((name) => {
    const routes = routed.filter((each) => each === name).length;
    return [name, routes > 0 ? `${name} (${count(routes, 'route')})` : name] as const;
  });
  const menu = { label: 'Event', name: 'event', options, defaultValue: first ?? 'session/start' };
  const event = useValue(menu);
  if (options.length === 0) return <Empty>None of this project’s targets has hooks.</Empty>;

  return (
    <div className="split">
      <Runner title="Simulate an event" action="Fire" empty={beforeFirstRun} run={simulate} show={answerCards}>
        <Field {...menu} />
        <EventFields event={event as EventName} />
        {manifest.wakes && event === 'stop' && (
          <Field label="Then wait for a wake" name="wake" options={['no', 'yes']} />
        )}
      </Runner>
    </div>
  );
}

async function simulate({ values, caller, signal }: Run): Promise<ResultOf<'simulate'>> {
  return ask('simulate', { event: eventOf(values), wake: values.wake === 'yes', caller }, signal);
}

function answerCards({ answers }: ResultOf<'simulate'>): ReactNode {
  return <div className="answers stack">{answers.map(answerCard)}</div>;
}

function answerCard(answer: HostAnswer): ReactNode {
  const { host, title, neverRun } = answer;
  if ('problem' in answer) {
    return (
      <Card key={host} title={title}>
        <p className="muted">{answer.problem}</p>
      </Card>
    );
  }
  const { ran, decision, input, output, code, stdout, stderr } = answer.result;
  const isRewritten = input !== undefined || output !== undefined;
  const hasFailed = answer.errors !== '' || (code !== 0 && !decision);
  const verdict = decision?.kind ?? (isRewritten ? 'rewrite' : undefined);
  const timeHint = 'The whole hook process. The first after a save also starts the worker.';
  return (
    <Card key={host} title={title} aside={ran && <span title={timeHint}>{duration(answer.ms)}</span>}>
      <p className="row">
        {hasFailed && <Status is="failed" />}
        {(verdict || !hasFailed) && <Status is={verdict ?? (ran ? 'no decision' : 'no hook matches')} />}
      </p>
      {neverRun && <p className="muted">{neverRun}</p>}
      <Text label="Error">{answer.errors}</Text>
      <OutcomeTexts {...answer.result} />
      <Text label="Woken with">{answer.woken?.context}</Text>
      <Text label="Log">{answer.log}</Text>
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
