// With this as the JSX import source, a project needs no dependency on React.
export { Fragment, type JSX, jsx, jsxs } from 'react/jsx-runtime';
