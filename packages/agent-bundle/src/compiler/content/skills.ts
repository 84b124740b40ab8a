import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { createSource } from '@agent-bundle/markdown/compile';
import { globSync } from 'tinyglobby';
import { type BundledScripts, bundleScripts } from '../bundle/scripts.ts';
import type { ShippedPackage } from '../bundle/shipping/cargo.ts';
import { type Report, reportDuplicate } from '../diagnostics.ts';
import { readFolder } from './files.ts';
import { asStoredIn, isCrlfText, withoutCarriageReturns } from './line-ends.ts';
import { type Reading, readPart, type WrittenPart } from './markdown-part.ts';

export interface Skill extends WrittenPart {
  /** The rest of its folder, by their path in the plugin. */
  files: Files;
  /** The modules that its scripts are made of. */
  inputs: string[];
  /** Those that ship beside its scripts. */
  packages: ShippedPackage[];
}

const scriptSource = /^scripts\/.*\.[cm]?ts$/;
/** The other sources there are the modules that these import. */
const scriptEntry = /^scripts\/(?!_)[^/]+(?<!\.test|\.d)\.[cm]?ts$/;

/** The formats of which a CR is a part. */
const needsCrlf = /\.(bat|cmd|eml|ics|pdf|vcf)$/i;

export async function readSkills(reading: Reading): Promise<Skill[]> {
  const { root, verbatim, report } = reading;
  const ignore = verbatim ? ['**/.DS_Store'] : ['src/skills/{_*,README.md}'];
  const options = { cwd: root, ignore, dot: verbatim, onlyFiles: false, expandDirectories: false };
  const skills: Skill[] = [];
  const asStored = asStoredIn(join(root, 'src/skills'));
  for (const path of globSync('src/skills/*', options).sort()) {
    const folder = path.replace(/\/$/, '');
    // Git lists no file behind a link or in a submodule, so it is asked again there.
    const isApart = lstatSync(join(root, folder)).isSymbolicLink() || existsSync(join(root, folder, '.git'));
    const { 'SKILL.md': main, ...others } = readFolder(root, folder, report, verbatim, isApart ? undefined : asStored);
    if (!main) {
      const fix = verbatim
        ? 'If it is not one, move it to files/skills.'
        : 'If it is not one, start its name with "_".';
      report('skill-invalid', { file: folder, cause: 'A skill is a folder with a file named exactly SKILL.md.', fix });
      continue;
    }
    const part = readPart('skill', `${folder}/SKILL.md`, main, reading);
    const { files, inputs, packages, rename } = verbatim
      ? { files: others, inputs: [], packages: [], rename: String }
      : await compileFolder(root, folder, others, report);
    const placed = Object.entries(files).map(([inner, contents]) => [
      `${folder.slice('src/'.length)}/${inner}`,
      contents,
    ]);
    skills.push({ ...part, inputs, packages, body: rename(part.body), files: Object.fromEntries(placed) });
  }
  return skills;
}

/** `rename` makes a text name each built script where it named the source. */
async function compileFolder(
  root: string,
  folder: string,
  sources: Record<string, Buffer>,
  report: Report,
): Promise<BundledScripts & { rename(text: string): string }> {
  const entries = Object.keys(sources).filter((path) => scriptEntry.test(path));
  const builtName = (path: string): string => path.replace(/\.\w+$/, '.cjs');
  const rename = (text: string): string =>
    text.replace(/scripts\/[^\s/]+?\.[cm]?ts\b/g, (path) => (entries.includes(path) ? builtName(path) : path));

  const files: Files = {};
  for (const [path, bytes] of Object.entries(sources).filter(([path]) => !scriptSource.test(path))) {
    const text = isUtf8(bytes) ? createSource(bytes.toString()).text : undefined;
    if (text !== undefined && path.endsWith('.md')) files[path] = rename(text);
    // A BOM or a CR in its first line stops a script from starting.
    else if (text?.startsWith('#!')) files[path] = text;
    else files[path] = isCrlfText(bytes) && !needsCrlf.test(path) ? withoutCarriageReturns(bytes) : bytes;
  }
  const scripts: Record<string, string> = {};
  for (const entry of entries) {
    const [file, built] = [`${folder}/${entry}`, builtName(entry)];
    if (built in files || built in scripts)
      reportDuplicate(report, file, `It and another file would both be ${built}.`);
    scripts[built] = file;
  }
  const plain = Object.keys(files).flatMap((path) => (/^scripts\/.*\.[cm]?js$/.test(path) ? `${folder}/${path}` : []));
  const bundled = await bundleScripts(root, folder, { sources: scripts, plain }, report);
  return { ...bundled, files: { ...files, ...bundled.files }, rename };
}
