/** The JSON Schema of a form, in the part of that language which MCP allows. */
export interface Form {
  type: 'object';
  properties: Record<string, Record<string, unknown>>;
  required: string[];
}

/** What a tool asks the person while it renders. */
export interface Question {
  message: string;
  form: Form;
  /** The same without lists, for a client whose revision of MCP has none. */
  formWithoutLists: Form;
}

export type Response =
  | { action: 'accept'; content?: Record<string, unknown> | undefined }
  | { action: 'decline' | 'cancel' }
  | { action: 'unavailable'; reason: string };

/** Never rejects. */
export type AskPerson = (question: Question) => Promise<Response>;

export const onlyInTools: Response & { action: 'unavailable' } = {
  action: 'unavailable',
  reason: 'Only a tool can ask the person, while its call is open.',
};
