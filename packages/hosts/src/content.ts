/** File contents by their path in the plugin's folder. */
export type Files = Record<string, string | Uint8Array>;

/** A skill, command or agent. It keeps to the Agent Skills rules, unless the host `takesAsWritten`. */
export interface MarkdownPart {
  name: string;
  /** The frontmatter, without `name`. */
  fields: { description: string; [field: string]: unknown };
  body: string;
  /** For a host that `takesAsWritten`: its file in the plugin, and the bytes of one that should not be written anew. */
  original?: { path: string; bytes?: Uint8Array };
}

export interface SkillPart extends MarkdownPart {
  /** The rest of its folder, by their path in the plugin. */
  files: Files;
}

export interface AgentPart extends MarkdownPart {
  /** Tool kinds and native names. Absent for every tool. */
  tools: string[] | undefined;
}

/**
 * An MCP server that somebody else wrote, for the host to start or connect to. In a config its values may hold
 * `${CLAUDE_PLUGIN_ROOT}`, `${NAME}` and `${NAME:-default}`. A host gets only what its `serverSyntax` allows.
 */
export type DeclaredServer =
  | {
      command: string;
      args?: readonly string[];
      /** Fixed values. They ship in the plugin, so none may be a secret. */
      env?: Record<string, string>;
      /** Variables that the server gets from the user's environment. */
      passEnv?: readonly string[];
    }
  | {
      url: string;
      /** The default is `http`, which is Streamable HTTP. */
      type?: 'http' | 'sse';
      headers?: Record<string, string>;
      /** The variable of the user's environment that holds a bearer token. */
      bearerTokenEnv?: string;
    };

/** A language server for the host to start. In a config its values may hold `${CLAUDE_PLUGIN_ROOT}`. */
export interface LanguageServer {
  command: string;
  args?: readonly string[];
  /** Fixed values. They ship in the plugin, so none may be a secret. */
  env?: Record<string, string>;
  /** The files that it serves, such as `{ '.go': 'go' }`. */
  extensionToLanguage: Record<string, string>;
  initializationOptions?: Record<string, unknown>;
}

/** What becomes of one part of a plugin on one host. */
export interface Placement {
  /** What the host calls it. Absent if the host cannot take it at all. */
  as?: string;
  files?: Files;
  /** A sentence for each thing that the host cannot take. */
  leftOut?: string[];
}

/** What a host understands in the entry of a server. The build makes up for the rest, or lists it. */
export interface ServerSyntax {
  /** What it calls the plugin's folder. If that is `.`, the server is started there, through the field `cwd`. */
  root?: string;
  /** For a host without a `root`: how it has Node run a file of the plugin. */
  runFile?(file: string, args: string[], plugin: string): { command: string; args: string[] };
  /** Where it fills `${NAME}` from the user's environment. */
  expands?: readonly ('url' | 'headers')[];
  /** Whether it also fills `${NAME:-default}` there. */
  takesDefaults?: boolean;
  /** Whether it speaks the older transport of server-sent events. */
  sse?: boolean;
}

/** Puts the parts of a plugin that are not hooks or tools into one host's terms. */
export interface ContentWriter {
  /** Writes `SKILL.md`. The skill's other files go beside it, unless it writes those too. */
  skill(skill: SkillPart, plugin: string): Placement;
  command(command: MarkdownPart, plugin: string): Placement;
  agent(agent: AgentPart, plugin: string): Placement;
  /** Its entry in the host's list of servers, or why it can have none. */
  server(server: DeclaredServer): { entry: object } | { leftOut: string };
  serverSyntax?: ServerSyntax;
  /** Whether it reads Claude Code's format, so that names, fields, text and variables need no adapting. */
  takesAsWritten?: boolean;
  /**
   * What stands for the plugin's folder in the text of each kind of part. It may start with `thisFolder`, as a skill's
   * does by default.
   */
  rootInText?(plugin: string): { skill?: string; command?: string; agent?: string };
  /** Its names for Claude Code's tools, by Claude Code's name. */
  toolNames?: Record<string, string[]>;
  /** What the host would do to a tool with this top-level field, as the end of a sentence. Undefined if nothing. */
  refusesField?(field: { key: string; type: unknown; isInput: boolean }): string | undefined;
  /** The fields of a skill's frontmatter that it reads, beyond the Agent Skills standard. */
  skillFields?: readonly string[];
  /** Why the host has no use for something that the plugin offers all the same. */
  ignores?: { prompts?: string; resourceTemplates?: string; settings?: string };
}
