import { importedPluginSuite } from '../hosts/suites/imported-plugin.ts';

importedPluginSuite(['copilot', 'droid', 'opencode', 'pi', 'qwen']);
