// Runs ahead of a renderer that `dev` starts during a build, and holds it back until the build is in place.
import { closeSync, readFileSync } from 'node:fs';
import { standbyDescriptor } from '@agent-bundle/runtime/internal/renderer/spawn';
import { preloadLibraries } from './preload.ts';

// A process that a route forks would inherit the flag that loads this file.
process.execArgv = [];
const forgetIfChanged = preloadLibraries(process.argv[1]!);
readFileSync(standbyDescriptor);
closeSync(standbyDescriptor);
forgetIfChanged();
