import type { Files } from '@agent-bundle/hosts';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import { launcherProgram, launcherScript, nodeLauncherFile, recentNode } from './launcher.ts';

/** The ways into a plugin's command line: for a POSIX shell, for Windows, and for Node, which both of those start. */
export function cliFiles(plugin: string, host: string, usesBash: boolean): Files {
  const launcher = runtimeFiles.cliLauncher;
  // Without bash nothing can look for another Node, so any will have to do.
  const data = { recent: usesBash ? recentNode : '', program: runtimeFiles.cli, args: [host] };
  const batch = [
    '@echo off',
    'setlocal',
    // Otherwise `node` may be a file of the current directory.
    'set NoDefaultCurrentDirectoryInExePath=1',
    `node "%~dp0..\\${launcher.replaceAll('/', '\\')}" %*`,
  ];
  return {
    ...(usesBash && nodeLauncherFile()),
    [launcher]: `#!/usr/bin/env node\n${launcherProgram('start.cjs', data)}`,
    [`bin/${plugin}`]: `#!/bin/sh\n${launcherScript('bin.sh', { ab_launcher: launcher })}`,
    [`bin/${plugin}.cmd`]: `${batch.join('\r\n')}\r\n`,
  };
}
