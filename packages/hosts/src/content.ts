/** File contents by their path in the plugin's folder. */
export type Files = Record<string, string | Uint8Array>;

/** A skill, command or agent, as its author wrote it. */
export interface MarkdownPart {
  name: string;
  /** The frontmatter, without `name`. */
  fields: { description: string; [field: string]: unknown };
  body: string;
}

export interface SkillPart extends MarkdownPart {
  /** The rest of its folder, by their path in the plugin. */
  files: Files;
}

export interface AgentPart extends MarkdownPart {
  /** Tool kinds and native names. Absent for every tool. */
  tools: string[] | undefined;
}

/** An MCP server that somebody else wrote, for the host to start or connect to. */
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
      /** A Streamable HTTP endpoint. */
      url: string;
      headers?: Record<string, string>;
      /** The variable of the user's environment that holds a bearer token. */
      bearerTokenEnv?: string;
    };

/** What becomes of one part of a plugin on one host. */
export interface Placement {
  /** What the host calls it. Absent if the host cannot take it at all. */
  as?: string;
  files?: Files;
  /** A sentence for each thing that the host cannot take. */
  leftOut?: string[];
}

/** Puts the parts of a plugin that are not hooks or tools into one host's terms. */
export interface ContentWriter {
  /** Writes `SKILL.md`. The skill's other files go beside it, unless it writes those too. */
  skill(skill: SkillPart, plugin: string): Placement;
  command(command: MarkdownPart, plugin: string): Placement;
  agent(agent: AgentPart, plugin: string): Placement;
  /** Its entry in the host's list of servers, or why it can have none. */
  server(server: DeclaredServer): { entry: object } | { leftOut: string };
  /** What the host would do to a tool with this top-level field, as the end of a sentence. Undefined if nothing. */
  refusesField?(field: { key: string; type: unknown; isInput: boolean }): string | undefined;
  /** The fields of a skill's frontmatter that it reads, beyond the Agent Skills standard. */
  skillFields?: readonly string[];
  /** Why the host has no use for something that the plugin offers all the same. */
  ignores?: { prompts?: string; resourceTemplates?: string; settings?: string };
}
