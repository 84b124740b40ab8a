// A build turns each `src/components/<Name>.md` into a module.
declare module '*.md' {
  const component: import('@agent-bundle/markdown').Component;
  export default component;
}
