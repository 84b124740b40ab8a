import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import {
  type Command,
  findInstalled,
  type Language,
  notInstalled,
  type Project,
  textOf,
  upTo,
  type WarmCheck,
} from './language.ts';

/** A script that asks for no more than the warm check does. As it stands it may check nothing, given `references`. */
const plainTsc = /^tsc( +(--noEmit|-b|--build|--pretty|(-p|--project) +(\.|(\.\/)?tsconfig\.json)))* *$/;

/** TypeScript itself cannot read these. */
const components = /\.(vue|svelte|astro)$/;

function hasReferences(folder: string): boolean {
  return /"references"\s*:\s*\[\s*[^\s\]]/.test(textOf(folder, 'tsconfig.json'));
}

/** Whether a script runs `tsc`, or a wrapper such as `vue-tsc`, on its folder's config and leaves out the references. */
function missesReferences(script: string, folder: string): boolean {
  const runs = script.split(/[;&|]/).filter((part) => /(^|[\s/-])(tsc|tsgo)(\s|$)/.test(part));
  const goesFurther = /\s(-b|--build)(\s|$)|\s(-p|--project)\s+(?!(\.\/?|(\.\/)?tsconfig\.json)(\s|$))\S/;
  return runs.length > 0 && !runs.some((part) => goesFurther.test(part)) && hasReferences(folder);
}

function scriptOf(folder: string, name: string): string | undefined {
  try {
    const { scripts } = JSON.parse(textOf(folder, 'package.json') || '{}') as { scripts?: Record<string, string> };
    // `npm init` writes a test script that only fails.
    return scripts?.[name]?.includes('no test specified') ? undefined : scripts?.[name];
  } catch {
    return name; // npm then tells the agent what is wrong with the file.
  }
}

function runScript(cwd: string, name: string): Command {
  return { command: `npm run --silent ${name}`, cwd };
}

/** The file of a `typescript` package's API. Version 7.0 has no stable one. */
function apiOf(typescript: string): WarmCheck['api'] | undefined {
  const { main, exports } = JSON.parse(textOf(typescript, 'package.json') || '{}') as {
    main?: string;
    exports?: Record<string, string>;
  };
  const native = exports?.['./async'];
  if (native) return { file: join(typescript, native), isNative: true };
  return main?.endsWith('typescript.js') ? { file: join(typescript, main), isNative: false } : undefined;
}

function checkWithTypeScript(
  { top, folder }: Project,
  own: string,
  configs: string[],
): Command | WarmCheck | undefined {
  const typescript = findInstalled(top, folder, [join('node_modules', 'typescript')]);
  const api = typescript && apiOf(join(folder, typescript));
  if (api) return { api, own, configs };
  const cwd = dirname(own);
  const tsc = findInstalled(top, cwd, [join('node_modules', '.bin', 'tsc')]);
  const flag = hasReferences(cwd) ? '--build' : '--noEmit';
  return tsc ? { command: `${tsc} ${flag}`, cwd } : undefined;
}

export const javascript: Language = {
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  manifests: ['package.json', 'tsconfig.json'],

  format({ folder, root, top }) {
    // Prettier reads the ignore file of its own directory alone.
    const cwd = upTo(root, folder).find((each) => existsSync(join(each, '.prettierignore'))) ?? root;
    for (const each of [cwd, folder]) {
      const prettier = findInstalled(top, each, [join('node_modules', '.bin', 'prettier')]);
      if (prettier) return { command: `${prettier} --write --ignore-unknown`, cwd: each };
    }
    return notInstalled('Prettier');
  },

  typecheck(project, file) {
    const folders = upTo(project.root, dirname(file));
    const configs = folders.map((folder) => join(folder, 'tsconfig.json')).filter(existsSync);
    for (const folder of folders.filter((each) => each === project.root || existsSync(join(each, 'package.json')))) {
      const script = scriptOf(folder, 'typecheck');
      const own = configs.findLast((config) => dirname(config).length >= folder.length);
      const check = own && checkWithTypeScript(project, own, configs);
      if (script && !(check && plainTsc.test(script))) {
        const scripted = runScript(folder, 'typecheck');
        if (!missesReferences(script, folder)) return scripted;
        // TypeScript alone would find fault with each import that only a wrapper can read.
        const rest = /-tsc\b/.test(script) ? undefined : check;
        return [scripted, rest || { skipped: 'its "typecheck" script needs --build to follow "references"' }];
      }
      if (check) return components.test(file) ? { skipped: `tsc cannot read ${extname(file)} files` } : check;
    }
    return configs.length > 0
      ? notInstalled('TypeScript')
      : { skipped: 'it has no tsconfig.json or "typecheck" script' };
  },

  test({ folder, root }) {
    const cwd = upTo(root, folder).find((each) => scriptOf(each, 'test'));
    return cwd ? runScript(cwd, 'test') : { skipped: 'it has no "test" script' };
  },
};
