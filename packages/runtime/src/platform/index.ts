// `@agent-bundle/runtime/platform`: all that differs by operating system.
export { asidePrefix, nodeVariables, restoreVariables } from './aside.ts';
export { conditionsMark, conditionsScript } from './conditions.ts';
export { fileVersion } from './file-version.ts';
export { homeOf, lastNodeFile, pluginFolders, scratchHomeVariable, userFolderName } from './folders.ts';
export { endGroup, killGroup, ownGroup } from './groups.ts';
export { messageOf } from './log.ts';
export { nearestExisting } from './nearest-existing.ts';
export { findNodeWithSqlite, hasOwnSqlite, managedNodes, nativeTarget } from './node.ts';
export { nameKey, relativeName, whyUnportable } from './portable-names.ts';
export { movePath, removePath } from './open-files.ts';
export { describeProblem, problem, problems } from './problems.ts';
export { argumentsOfProcess, kill, sharesHostPid } from './processes.ts';
export { findProgram, programPath } from './programs.ts';
export { spawnProgram, spawnProgramSync } from './spawn.ts';
export { managedFolder, system } from './system.ts';
export { copyVariables } from './variables.ts';
export { writeWhole } from './write-whole.ts';
