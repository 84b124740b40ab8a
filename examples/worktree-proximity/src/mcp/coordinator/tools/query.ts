import { defineQueryTool } from '@agent-bundle/markdown/query';
import * as Changing from '../../../components/Changing.tsx';

export default defineQueryTool({ allow: ['read'], components: { Changing } });
