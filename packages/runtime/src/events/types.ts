export const eventNames = [
  'session/start',
  'session/end',
  'prompt/submit',
  'tool/before',
  'tool/after',
  'permission/request',
  'agent/start',
  'agent/stop',
  'stop',
  'compact/before',
  'compact/after',
  'notification',
] as const;

export type CommonEventName = (typeof eventNames)[number];
export type NativeEventName = `native/${string}/${string}`;
export type EventName = CommonEventName | NativeEventName;

export const toolKinds = ['shell', 'read', 'edit', 'mcp', 'agent', 'other'] as const;
export type ToolKind = (typeof toolKinds)[number];

/** One change to a file's text. `applyEdits` turns a list of them into the proposed text. */
export type Edit =
  | { kind: 'content'; text: string }
  | {
      kind: 'replace';
      before: string;
      after: string;
      /** Replace every match, not only the first. */
      all?: boolean;
      /** A patch hunk: both sides are whole lines, and it applies below the previous hunk. A file's edits are all hunks, or none. */
      wholeLines?: boolean;
      /** A line that the hunk lies below. */
      anchor?: string;
      /** The hunk is at the end of the file. */
      atEnd?: boolean;
      /** Lines that the hunk only quotes, by their index on each side. They stay as the file has them. */
      kept?: [before: number, after: number][];
    };

export interface ToolFile {
  /** Absolute. For a search, the file or folder that is searched. */
  path: string;
  op: 'read' | 'write' | 'delete';
  edits: Edit[];
  /** Set on the written half of a rename, whose edits apply to that file's text. */
  movedFrom?: string;
  /**
   * Set if the call does not name this file outright. It is another way to read an odd `spelling`, or where a `link`
   * leads, or a search's `glob` picks it out, or a `search` of a folder would show it and the route's `paths` name it,
   * or a `shell` command would touch it.
   */
  via?: 'spelling' | 'link' | 'glob' | 'search' | 'shell';
  /** Set on a folder whose files are searched. */
  search?: Search;
}

export interface Search {
  /** A regular expression, in the host's own dialect. */
  pattern: string;
  /** It may find the pattern in other letter case too. */
  ignoresCase: boolean;
  /** The model may get the lines that are found, and not only their files' names or a count. */
  showsLines: boolean;
  /** Only the files that one of these matches are searched, even those that git ignores. Empty for all the others. */
  globs: string[];
  /** The globs that leave files out, without their `!`. */
  excluded: string[];
  /** What git ignores is searched too. */
  includesIgnored: boolean;
}

interface ToolBase {
  /** The host's own name for the tool. */
  name: string;
  input: Record<string, unknown>;
  files: ToolFile[];
}

export type Tool<Kind extends ToolKind = ToolKind> = Kind extends 'shell'
  ? ToolBase & { kind: Kind; command: string }
  : ToolBase & { kind: Kind; command?: undefined };

/** The files that a shell call names. Of those inside a folder that it takes whole, only the wanted ones. */
export type FindShellFiles = (tool: Tool<'shell'>, cwd: string, isWanted: (file: ToolFile) => boolean) => ToolFile[];

export interface ToolResult {
  output: string;
  /** Undefined where the host does not tell. */
  ok: boolean | undefined;
}

interface EventFields<Kind extends ToolKind> {
  'session/start': { source: 'startup' | 'resume' | 'clear' | 'compact' | (string & {}) };
  'session/end': { reason: string };
  'prompt/submit': { prompt: string; /** The host wrote this prompt, not the person. */ synthetic: boolean };
  'tool/before': { tool: Tool<Kind> };
  'tool/after': { tool: Tool<Kind> & ToolResult };
  'permission/request': { tool: Tool<Kind> };
  'agent/start': { agentType: string };
  'agent/stop': { agentType: string; lastMessage: string };
  stop: { lastMessage: string };
  'compact/before': { source: 'manual' | 'auto' | (string & {}) };
  'compact/after': { source: 'manual' | 'auto' | (string & {}) };
  notification: { message: string };
}

/** An event, the same on every host. Without arguments it is the union of all events. */
export type AgentEvent<Name extends EventName = EventName, Kind extends ToolKind = ToolKind> = Name extends unknown
  ? {
      name: Name;
      cwd: string;
      /** The host's payload, untouched. */
      native: Record<string, unknown>;
    } & (Name extends CommonEventName ? EventFields<Kind>[Name] : unknown)
  : never;
