import { JSDOM } from 'jsdom';

export default () => {
  const { window } = new JSDOM('<p>Text');
  return window.getComputedStyle(window.document.querySelector('p')).display;
};
