import { createPaths } from '../../src/platform/paths/paths.ts';

/**
 * A machine whose disk holds these files. `a -> b` is a link, and `name|SHORT~1` has a short name too. `same` says
 * which names the disk takes for one.
 */
function machine(platform, home, same, entries) {
  const sep = platform === 'win32' ? '\\' : '/';
  const top = { children: [] };
  for (const entry of entries) {
    const [path, target] = entry.split(' -> ');
    const last = path.split(sep).reduce((parent, part) => {
      const names = part.split('|');
      const known = parent.children.find((child) => child.names[0] === names[0]);
      return known ?? parent.children[parent.children.push({ names, children: [] }) - 1];
    }, top);
    last.target = target;
  }
  const asked = [];
  function find(path, follows = true) {
    asked.push(path);
    const parts = path.replace(/[\\/]$/, '').split(sep);
    let [node, real] = [top, []];
    for (const [index, part] of parts.entries()) {
      node = node.children.find(({ names }) => names.some((name) => same(name) === same(part)));
      if (!node) return undefined;
      real = [...real, node.names[0]];
      if (node.target && (follows || index < parts.length - 1))
        return find([node.target, ...parts.slice(index + 1)].join(sep), follows);
    }
    return { ...node, real: real.join(sep) + (real.length === 1 ? sep : '') };
  }
  const disk = {
    realPath: (path) => find(path)?.real,
    targetOf: (path) => find(path, false)?.target,
    namesIn: (path) => find(path)?.children.map(({ names }) => names[0]),
    has: (path) => Boolean(find(path, false)),
  };
  return { ...createPaths(platform, disk, () => home), asked };
}

const posixFiles = ['/Users/me/repo/.env', '/Users/me/repo/Docs/a.md', '/Users/me/repo/secrets/key.txt'];
const macFiles = [...posixFiles, '/Users/me/repo/cafe\u0301/menu', '/private/tmp/x', '/tmp -> /private/tmp'];
const ascii = (name) => name.replace(/[a-z]/g, (letter) => letter.toUpperCase());

export const machines = {
  windows: machine('win32', 'C:\\Users\\me', ascii, [
    String.raw`C:\Users\me\.aws\config`,
    String.raw`C:\repo\.env|ENV~1`,
    String.raw`C:\repo\Docs\a.md`,
    String.raw`C:\repo\secrets\key.txt`,
    String.raw`C:\repo\Junction -> C:\repo\secrets`,
    String.raw`C:\Program Files|PROGRA~1\app`,
  ]),
  mac: machine('darwin', '/Users/me', (name) => name.normalize('NFD').toUpperCase(), macFiles),
  'case-sensitive mac': machine('darwin', '/Users/me', (name) => name.normalize('NFD'), macFiles),
  linux: machine('linux', '/Users/me', (name) => name, posixFiles),
  'linux on NTFS': machine('linux', '/Users/me', ascii, posixFiles),
};
