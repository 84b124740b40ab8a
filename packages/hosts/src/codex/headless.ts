import { type Headless, modelOption } from '../headless.ts';

const features =
  `apps browser_use code_mode_host computer_use goals hooks image_generation multi_agent plugins shell_tool
  sleep_tool tool_suggest unified_exec view_image`.split(/\s+/);

/** Codex has no one switch for its tools. These it takes from the model's entry in its catalog. */
const modelWithoutTools = {
  apply_patch_tool_type: null,
  experimental_supported_tools: [],
  multi_agent_version: null,
  supports_search_tool: false,
  tool_mode: null,
};

const overrides = (settings: string[]): string[] => settings.flatMap((setting) => ['-c', setting]);

export const askCodex: Headless = async (question, { run, write, model }) => {
  const featuresOff = overrides(features.map((feature) => `features.${feature}=false`));
  const catalog = JSON.parse(await run(['debug', 'models'])) as { models: object[] };
  const servers = JSON.parse(await run(['mcp', 'list', '--json', ...featuresOff])) as { name: string }[];
  const models = catalog.models.map((entry) => ({ ...entry, ...modelWithoutTools }));
  const settings = overrides([
    `model_catalog_json=${JSON.stringify(write('models.json', JSON.stringify({ ...catalog, models })))}`,
    `mcp_servers={${servers.map(({ name }) => `${JSON.stringify(name)}={enabled=false}`).join(',')}}`,
    'web_search="disabled"',
    'tools.update_plan.enabled=false',
    'tools.experimental_request_user_input.enabled=false',
  ]);
  const command = ['exec', '--skip-git-repo-check', '--ephemeral', '--sandbox=read-only', ...modelOption(model)];
  return run([...command, ...featuresOff, ...settings, '-'], { input: question });
};
