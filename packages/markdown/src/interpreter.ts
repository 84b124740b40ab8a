// What a build's generated modules import. Nothing here leads to the parser.
export { AGENT_ELEMENTS } from './components/agent.ts';
export { Elicit, Prompt } from './components/ask.ts';
export { Code, Json } from './components/code.ts';
export { documentComponent, returnedValue } from './components/document.ts';
export { File } from './components/file.ts';
export { Glob } from './components/glob.ts';
export { callerFiles } from './routes/files.ts';
export { moduleComponent } from './routes/module.ts';
export { markdownRoute } from './routes/route.ts';
export { toValidator } from './schema.ts';
