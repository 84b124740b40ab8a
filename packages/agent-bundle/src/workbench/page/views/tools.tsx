import type { ToolRoute } from '@agent-bundle/runtime/host';
import { type ReactNode, useState } from 'react';
import type { BuildView, SimulatedCaller } from '../../api.ts';
import { Card, Choice, Disclosure, Empty, Status, Text } from '../parts/basics.tsx';
import { Field, Runner, type Values } from '../parts/form.tsx';
import { duration, json } from '../parts/format.ts';
import { ask, type ResultOf } from '../server.ts';
import { argumentsOf, fieldsOf } from './schema-fields.ts';

type Tool = ToolRoute & { id: `${string}/${string}` };

const beforeFirstRun = 'The result appears here. The tool really runs, but on a scratch store.';

export function Tools({ build }: { build: BuildView }): ReactNode {
  const [chosen, choose] = useState<string>();
  const tools = build.manifest.servers.flatMap((server) =>
    server.tools.map((tool): Tool => ({ ...tool, id: `${server.name}/${tool.name}` })),
  );
  const tool = tools.find(({ id }) => id === chosen) ?? tools[0];
  if (!tool) return <Empty>There are no tools yet. Add a file such as src/mcp/notes/tools/search.tsx.</Empty>;
  return (
    <div className="split">
      <Card title="Tools">
        <div className="choices">
          {tools.map(({ id }) => (
            <Choice key={id} isChosen={id === tool.id} onChoose={() => choose(id)}>
              <code>{id}</code>
            </Choice>
          ))}
        </div>
      </Card>
      <ToolForm key={tool.id} tool={tool} hosts={build.hosts} elicits={build.manifest.elicits} />
    </div>
  );
}

function ToolForm({ tool, hosts, elicits }: { tool: Tool; hosts: BuildView['hosts']; elicits?: true }): ReactNode {
  const run = async (values: Values, caller: SimulatedCaller): Promise<ResultOf<'call'>> =>
    ask('call', {
      host: values.host!,
      tool: tool.id,
      input: argumentsOf(tool.inputSchema, values),
      person: values.person,
      caller,
    });
  return (
    <div className="halves">
      <Runner title={tool.title ?? tool.id} action="Call" empty={beforeFirstRun} run={run} show={resultCard}>
        <p className="muted">{tool.description}</p>
        {fieldsOf(tool.inputSchema).map((field) => (
          <Field key={field.name} {...field} />
        ))}
        {elicits && (
          <Field
            label="The person’s answer"
            name="person"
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

function resultCard({ ms, questions, result: { isError, content, structuredContent } }: ResultOf<'call'>): ReactNode {
  return (
    <Card title="Result" aside={duration(ms)}>
      <p>
        <Status is={isError ? 'failed' : 'done'} />
      </p>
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
    </Card>
  );
}
