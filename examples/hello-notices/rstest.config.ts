export { default } from 'agent-bundle/rstest';
