// With this as the JSX import source, a project needs no dependency on React.
export { Fragment, type JSX } from 'react/jsx-runtime';
export { jsx, jsxs } from './document/jsx.ts';
