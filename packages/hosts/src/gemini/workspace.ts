import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { fieldsOf, listOf, textOf } from '../common/fields.ts';
import { named, walk } from '../common/walk.ts';

/** Where Gemini CLI makes a call. Its payload names only the first folder of the workspace. */
export interface Workspace {
  cwd: string;
  transcript?: string;
  env?: NodeJS.ProcessEnv;
}

/** How far to look for repositories inside an editor's folders. */
const maxEditorFolders = 500;

/** All folders of the workspace, or undefined if the session does not record them. */
export function workspaceFolders({ cwd, transcript }: Workspace): string[] | undefined {
  if (transcript === '') return undefined;
  if (transcript === undefined || !existsSync(transcript)) return [cwd];
  const text = readFileSync(transcript);
  // The session opens with a list for the model, and "/directory add" records a new one.
  const opening = recordsWith(text, '"text":"<session_context>').flatMap(({ content }) => {
    const [, list] =
      /^- \*\*Workspace Directories:\*\*\n((?: {2}- .*\n)+)/m.exec(textOf(fieldsOf(listOf(content)[0]).text)) ?? [];
    return list?.match(/(?<=^ {2}- ).*/gm) ?? [];
  });
  const added = recordsWith(text, '"directories":[').flatMap((record) =>
    listOf(fieldsOf(record.$set ?? record).directories),
  );
  const folders = [...opening, ...added.map(textOf)];
  return folders.length > 0 ? [...new Set([cwd, ...folders])] : undefined;
}

/** A transcript can be large, so only the lines that hold `marker` are parsed. */
function recordsWith(transcript: Buffer, marker: string): Record<string, unknown>[] {
  const records = [];
  for (let at = transcript.indexOf(marker); at !== -1;) {
    const end = transcript.indexOf('\n', at);
    // The last line may be half written.
    if (end === -1) break;
    records.push(fieldsOf(JSON.parse(transcript.toString('utf8', transcript.lastIndexOf('\n', at) + 1, end))));
    at = transcript.indexOf(marker, end);
  }
  return records;
}

/** Beside an editor, a relative path starts from the folder or repository of the active file, which no hook is told. */
export function editorFolders(workspace: Workspace): string[] {
  const opened = workspace.env?.GEMINI_CLI_IDE_WORKSPACE_PATH;
  if (!opened) return [];
  const folders = [...(workspaceFolders(workspace) ?? [workspace.cwd]), ...opened.split(delimiter).filter(Boolean)];
  const repositories = [...new Set(folders)].flatMap((folder) =>
    named('.git', walk(folder, maxEditorFolders)).map(dirname),
  );
  return [...new Set([...folders, ...repositories])].filter((folder) => folder !== workspace.cwd);
}

/** No hook is told of plan mode either, but this folder exists once it has been entered. */
export function plansFolder({ env }: Workspace): string | undefined {
  const folder = env?.GEMINI_PLANS_DIR;
  return folder && existsSync(folder) ? folder : undefined;
}
