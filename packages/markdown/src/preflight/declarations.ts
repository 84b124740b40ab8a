import { posix } from 'node:path';
import { type Admission, EFFECTS } from '../components/component.ts';
import { messageOf } from '../errors.ts';
import { isFields, isList, show } from '../interpret/values.ts';
import { DECLARATIONS, isReserved } from '../names.ts';
import { partition, type Program, type Value } from '../program.ts';
import { toValidator } from '../schema.ts';
import type { Report } from './shapes.ts';
import { didYouMean } from './suggest.ts';

/** Checks the frontmatter. `accepted` lists the declarations that mean something in this use of a document. */
export function checkDeclarations(
  program: Program,
  accepted: readonly string[],
  admission: Admission,
  report: Report,
): void {
  const { meta, metaAt, body } = program;
  for (const [key, at] of Object.entries(metaAt)) {
    const problem = problemWith(key, meta[key], accepted, admission);
    if (problem) report(problem, at);
  }

  const [[first, second]] = partition(body, 'Return');
  if (second) report('A document can have only one <Return>.', second.at);
  if (first && !metaAt.returns) report('<Return> needs "returns" in the frontmatter, with its schema.', first.at);
  if (!first && metaAt.returns) report('"returns" needs a <Return value={…} /> at the top level.', metaAt.returns);
}

/** The frontmatter's `allow`, if it has one. */
export function declaredAllow({ meta: { allow } }: Program): string[] | undefined {
  return isList(allow) ? allow.map(show) : undefined;
}

/** The path that the frontmatter declares for a run's input or output. */
export function declaredPath({ meta }: Program, key: 'input' | 'output'): string | undefined {
  const declared = meta[key];
  return isFields(declared) && typeof declared.path === 'string' ? declared.path : undefined;
}

/** What is wrong with an entry of `allow`, if anything. */
function allowProblem(allow: readonly string[], components: Admission['components']): string | undefined {
  const known = [...EFFECTS, ...Object.keys(components)];
  const unknown = allow.find((entry) => !known.includes(entry));
  if (unknown === undefined) return undefined;
  return `"allow" takes ${EFFECTS.join(', ')} or a component's name, not "${unknown}".${didYouMean(unknown, known)}`;
}

function problemWith(key: string, value: Value, accepted: readonly string[], admission: Admission): string | undefined {
  if (!accepted.includes(key)) {
    const declarable = `This document can declare ${accepted.join(', ') || 'nothing'}.`;
    if (isReserved(key)) return `"${key}" is reserved, so the frontmatter cannot bind it. ${declarable}`;
    return DECLARATIONS.includes(key) ? `"${key}" has no meaning here. ${declarable}` : undefined;
  }
  switch (key) {
    case 'config':
      return isFields(value) ? undefined : '"config" must hold keys and values.';
    case 'allow':
      return isList(value)
        ? allowProblem(value.map(show), admission.components)
        : '"allow" must be a list, as in [read].';
    case 'input':
    case 'output':
      return isStorePath(value)
        ? undefined
        : `"${key}" is reserved for declaring a file in the run's store, as in ${key}: { path: ${key}.txt }.`;
    default:
      try {
        toValidator(value);
        return undefined;
      } catch (error) {
        return messageOf(error);
      }
  }
}

function isStorePath(declared: Value): boolean {
  if (!isFields(declared) || typeof declared.path !== 'string' || Object.keys(declared).length > 1) return false;
  return !/^(\/|\.\.?(\/|$))|\/$/.test(posix.normalize(declared.path));
}
