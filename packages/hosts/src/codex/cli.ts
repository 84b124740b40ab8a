import type { HostCli } from '../driver.ts';

// The other bundled models reach their tools only by writing JavaScript.
const config = (modelUrl: string): string => `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
agents.max_depth = 8
agents.max_threads = 64
otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }

[features]
apps = false
remote_plugin = false
shell_snapshot = false

[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}/v1"
wire_api = "responses"
env_key = "SCRIPTED_MODEL_KEY"
request_max_retries = 0
stream_max_retries = 0
`;

export const codexCli: HostCli = {
  package: '@openai/codex',
  entry: 'bin/codex.js',
  settings: (modelUrl) => ({ '.codex/config.toml': config(modelUrl) }),
  env: (_modelUrl, key) => ({ SCRIPTED_MODEL_KEY: key }),
  session: ({ prompt, permissions, resume, trustHooks }) => [
    'exec',
    '--skip-git-repo-check',
    permissions === 'allow' ? '--dangerously-bypass-approvals-and-sandbox' : '--sandbox=read-only',
    ...(trustHooks ? ['--dangerously-bypass-hook-trust'] : []),
    ...(resume ? ['resume', '--last'] : []),
    '--',
    prompt,
  ],
  shown: (stdout, stderr) => stderr + stdout,
};
