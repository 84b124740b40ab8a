import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { About } from '@agent-bundle/hosts';
import { messageOf } from '@agent-bundle/runtime/platform';
import hostedGit from 'hosted-git-info';
import { z } from 'zod';
import type { Report } from './diagnostics.ts';
import { lineAt } from './locate.ts';

/** What a plugin takes from its project's `package.json`. */
export interface PackageFacts {
  version: string;
  author?: string;
  about: About;
  dependencies: string[];
}

export const semver = /^\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;
const text = z.string().trim().min(1);

/** npm takes such a field as text, or as an object that has it under `key`. Like npm, this passes over anything else. */
function textOrField(key: string): z.ZodType<string | undefined> {
  const field = z.object({ [key]: text }).transform((fields) => fields[key]);
  return z.union([text, field]).optional().catch(undefined);
}

const packageSchema = z.looseObject({
  author: textOrField('name'),
  homepage: text.optional().catch(undefined),
  repository: textOrField('url'),
  license: textOrField('type'),
  keywords: z
    .union([z.array(text), text.transform((words) => words.split(/,\s*/))])
    .optional()
    .catch(undefined),
});

export function readPackageJson(root: string, report: Report): PackageFacts | undefined {
  const file = 'package.json';
  const fix = 'The plugin takes its version from there, as in { "version": "0.1.0" }.';
  let source = '';
  try {
    source = new TextDecoder().decode(readFileSync(join(root, file)));
    const json = packageSchema.parse(JSON.parse(source));
    const { version, author, homepage, repository, license, keywords } = json;
    if (typeof version !== 'string' || !semver.test(version)) {
      const cause = `"version" is ${JSON.stringify(version) ?? 'missing'}.`;
      return void report('config-invalid', { file, cause, fix });
    }
    return {
      version,
      author: author?.replace(/\s*[<(].*/, ''),
      about: {
        homepage: homepage && pageUrl(homepage),
        repository: repository && gitUrl(repository),
        license,
        keywords,
      },
      dependencies: Object.keys(Object.assign({}, json.dependencies, json.devDependencies, json.optionalDependencies)),
    };
  } catch (error) {
    const cause = messageOf(error);
    const [, position] = /at position (\d+)/.exec(cause) ?? [];
    report('config-unreadable', { file, ...(position && { line: lineAt(source, Number(position)) }), cause, fix });
  }
}

/** Claude Code refuses a whole plugin whose homepage is no URL. npm lets one go without its scheme. */
function pageUrl(written: string): string | undefined {
  const url = [written, `https://${written}`].find((each) => /^https?:/i.test(each) && URL.canParse(each));
  return url && withoutLogin(url);
}

/** From any of npm's spellings, such as `acme/app`, to one that git takes. */
function gitUrl(written: string): string {
  const url = hostedGit.fromUrl(written)?.https({ noCommittish: true }) ?? written;
  return withoutLogin(url.replace(/^git\+/, ''));
}

/** A manifest is published, and an address may hold a token. ssh needs its user's name, which is no secret. */
export function withoutLogin(url: string): string {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, '$1').replace(/^([\w+]+:\/\/[^/:@]*):[^/]*@/, '$1@');
}
