import { Elicit, Prompt } from './ask.ts';
import { Code, Json } from './code.ts';
import type { Component } from './component.ts';
import { File } from './file.ts';
import { Glob } from './glob.ts';

/** Every document knows these. Which of them it may use depends on `allow`. */
export const BUILT_IN: Readonly<Record<string, Component>> = { File, Glob, Json, Code, Elicit, Prompt };
