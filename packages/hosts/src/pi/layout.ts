/** The file of a plugin that Pi loads. */
export const entryFile = 'extensions/index.js';

/** In the home folder, unless `PI_CODING_AGENT_DIR` names another. */
export const agentFolder = '.pi/agent';

/** In that folder: where `install` puts its copies of plugins. */
export const copiesFolder = 'agent-bundle';
