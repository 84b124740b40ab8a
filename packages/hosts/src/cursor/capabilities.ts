import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/capabilities.ts';

export const cursorCapabilities: Capabilities = {
  events: {
    'session/start': { native: ['sessionStart'], context: true, decisions: [], causes: ['startup'] },
    'session/end': { native: ['sessionEnd'], context: false, decisions: [] },
    'prompt/submit': { native: ['beforeSubmitPrompt'], context: false, decisions: ['deny'] },
    // Only a deny is dependable: "ask" is not enforced, Cursor's own list overrides "allow", and a new input may be dropped.
    'tool/before': {
      native: ['preToolUse', 'beforeReadFile'],
      context: false,
      decisions: ['deny'],
      // In the editor, a read may raise nothing else.
      except: { beforeReadFile: { tools: ['read', 'Read'], context: false, decisions: ['deny'] } },
    },
    'tool/after': {
      native: ['postToolUse', 'postToolUseFailure'],
      context: true,
      decisions: [],
      except: { postToolUseFailure: { context: false, decisions: [] } },
    },
    'agent/start': { native: ['subagentStart'], context: false, decisions: [] },
    'agent/stop': { native: ['subagentStop'], context: false, decisions: ['continue'] },
    stop: { native: ['stop'], context: false, decisions: ['continue'] },
    'compact/before': { native: ['preCompact'], context: false, decisions: [] },
    ...nativeEvents('cursor', {
      silent: [
        'beforeShellExecution',
        'afterShellExecution',
        'beforeMCPExecution',
        'afterMCPExecution',
        'afterFileEdit',
        'afterAgentResponse',
        'afterAgentThought',
      ],
    }),
  },
  watches: [{ event: 'agent/start' }, { event: 'agent/stop' }, { event: 'prompt/submit' }],
  // Cursor documents none of this, so these are the values that are safe in any client.
  features: {
    transcript: { only: 'Its format is not documented. Results of tools are missing, and so is the count of tokens.' },
    'model.ask': { not: 'No way is known to run its CLI without tools and hooks.' },
    cli: true,
    lspServers: { not: 'It documents no language servers for plugins.' },
    wake: { not: 'A plugin has no way to start a turn there.' },
    elicit: { only: 'Only where the client declares elicitation.' },
    // The plugin sets it. Cursor's own 5 would end a `Continue` before its `max`, which the worker keeps.
    stopCap: 1000,
  },
  mcp: { limits: { message: 10 * 2 ** 20 }, structuredHidesText: true, joinsThroughHook: true },
};

const editorOnly = 'Its CLI may not know an event of the editor, and would then drop every hook in the file.';

export const refusedEvents: Record<string, string> = {
  beforeTabFileRead: editorOnly,
  afterTabFileEdit: editorOnly,
  workspaceOpen: editorOnly,
};
