import type { ToolRoute } from '@agent-bundle/runtime/host';
import { Activity, type ReactNode, useState } from 'react';
import type { BuildView } from '../../api.ts';
import { setDraft, useDraft } from '../drafts.ts';
import { Card, Cell, Choice, Disclosure, Empty, Status, Text } from '../parts/basics.tsx';
import { Field } from '../parts/field.tsx';
import { duration, json } from '../parts/format.ts';
import { OutcomeTexts } from '../parts/outcome.tsx';
import { type Run, Runner } from '../parts/runner.tsx';
import { ask, type ResultOf, useReply } from '../server.ts';
import { argumentsOf, fieldsOf } from './schema-fields.ts';

type Tool = ToolRoute & { id: `${string}/${string}` };

const beforeFirstRun = 'The result appears here. The tool really runs, but on a scratch store.';

export function Tools({ build }: { build: BuildView }): ReactNode {
  const chosen = useDraft('tool');
  // A tool's form stays once it has been opened, so that its call goes on and its result is kept.
  const [opened, setOpened] = useState<string[]>([]);
  const tools = build.manifest.servers.flatMap((server) =>
    server.tools.map((tool): Tool => ({ ...tool, id: `${server.name}/${tool.name}` })),
  );
  const tool = tools.find(({ id }) => id === chosen) ?? tools[0];
  if (!tool) return <Empty>There are no tools yet. Add a file such as src/mcp/notes/tools/search.tsx.</Empty>;
  if (!opened.includes(tool.id)) setOpened([...opened, tool.id]);
  return (
    <div className="split">
      <Card title="Tools">
        <div className="choices">
          {tools.map(({ id }) => (
            <Choice key={id} isChosen={id === tool.id} onChoose={() => setDraft('tool', id)}>
              <code>{id}</code>
            </Choice>
          ))}
        </div>
      </Card>
      {tools
        .filter(({ id }) => opened.includes(id))
        .map((each) => (
          <Activity key={each.id} mode={each === tool ? 'visible' : 'hidden'}>
            <ToolForm tool={each} hosts={build.hosts} elicits={build.manifest.elicits} />
          </Activity>
        ))}
    </div>
  );
}

function ToolForm({ tool, hosts, elicits }: { tool: Tool; hosts: BuildView['hosts']; elicits?: true }): ReactNode {
  const run = async ({ id, values, caller, signal }: Run): Promise<ResultOf<'call'>> =>
    ask(
      'call',
      {
        id,
        host: values.host!,
        tool: tool.id,
        input: argumentsOf(tool.inputSchema, values),
        person: values.person,
        caller,
      },
      signal,
    );
  return (
    <div className="halves">
      <Runner
        title={tool.title ?? tool.id}
        action="Call"
        empty={beforeFirstRun}
        run={run}
        show={resultCard}
        showProgress={(id) => <Progress id={id} />}
      >
        <p className="muted">{tool.description}</p>
        {fieldsOf(tool.inputSchema).map((field) => (
          <Field key={field.name} {...field} scope={tool.id} />
        ))}
        {elicits && (
          <Field
            label="The person’s answer"
            name="person"
            scope={tool.id}
            placeholder="cancel"
            hint="To elicit: a JSON object, decline or cancel."
          />
        )}
        <Field
          label="As host"
          name="host"
          options={hosts.map(({ name, title, neverRun }) => [name, neverRun ? `${title} (never run)` : title])}
        />
        <Disclosure summary="Schema">
          <Text>{json(tool.inputSchema)}</Text>
        </Disclosure>
      </Runner>
    </div>
  );
}

function Progress({ id }: { id: string }): ReactNode {
  const { value } = useReply('progress', { id }, { poll: true, pollMs: 200 });
  const { progress = 0, total, message = '' } = value ?? {};
  return (
    <Card title="Progress" aside={total && `${Math.round(progress * 100) / 100} of ${total}`}>
      <progress value={total ? progress / total : undefined} />
      <Cell>{message}</Cell>
    </Card>
  );
}

function resultCard({ ms, questions, before, result, errors, log }: ResultOf<'call'>): ReactNode {
  const { isError, content = [], structuredContent } = result ?? {};
  const isAsked = before.decision?.kind === 'ask';
  return (
    <Card title="Result" aside={duration(ms)}>
      <p className="row">
        {isAsked && <Status is="asked" />}
        <Status is={!result ? 'denied' : isError ? 'failed' : 'done'} />
      </p>
      {!result && <p className="muted">A tool/before route denied the call, so the tool did not run.</p>}
      {isAsked && <p className="muted">The host would ask the person first. The tool ran as if they had agreed.</p>}
      <OutcomeTexts {...before} />
      {questions.map(({ message, requestedSchema }, index) => (
        <Text key={index} label="Asked">{`${message}\n${json(requestedSchema.properties)}`}</Text>
      ))}
      {content.map((block, index) => {
        if (block.type === 'text') return <Text key={index}>{block.text}</Text>;
        const text = 'data' in block ? `${block.mimeType}, ${block.data.length} characters of base64` : json(block);
        return (
          <Text key={index} label={block.type}>
            {text}
          </Text>
        );
      })}
      <Text label="Structured content">{json(structuredContent)}</Text>
      <Text label="Error">{errors}</Text>
      <Text label="Log">{log}</Text>
    </Card>
  );
}
