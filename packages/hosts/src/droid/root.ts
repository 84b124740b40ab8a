export const rootPlaceholder = '${DROID_PLUGIN_ROOT}';

/** Droid tells a server nothing of its folder. Unless the placeholder was replaced, the server is the newest copy installed. */
export function runFile(file: string, args: string[], plugin: string): { command: string; args: string[] } {
  const script = [
    'const inside = (folder) => (fs.statSync(folder).isDirectory() ? fs.readdirSync(folder) : []).map((name) => path.join(folder, name))',
    "const cache = path.join(process.env.FACTORY_HOME_OVERRIDE || os.homedir(), '.factory/plugins/cache')",
    `const isOurs = (folder) => path.basename(folder).slice(0, -12) === '${plugin}-'`,
    'const byAge = (a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs',
    'const newest = () => inside(cache).flatMap(inside).filter(isOurs).flatMap(inside).sort(byAge)[0]',
    `require(path.join(path.isAbsolute(process.argv[1]) ? process.argv[1] : newest(), '${file}'))`,
  ];
  return { command: 'node', args: ['-e', script.join('; '), rootPlaceholder, ...args] };
}
