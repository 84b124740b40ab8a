import type { AnyNode, Identifier, Node, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { calleeOf, isNamed, parseEither } from './syntax.ts';

/** How a module depends on where its file lies, which bundling would change. */
export interface PlaceUses {
  /** Each place in the code that names something of which a module has its own, and the `member` of its place for that. */
  spots: { start: number; end: number; member: string; isShorthand?: boolean }[];
  /** It asks Node for a module, and not the bundler. */
  loads: boolean;
  /** It loads one whose name is not written out, and may be a package's. */
  loadsAnyName: boolean;
  /** It may read any file beside it. */
  usesFolder: boolean;
  /** It may do what a bundler gets wrong, which only Node can set right. */
  isDoubtful: boolean;
  /** Its strings, but for those that the bundler follows. */
  strings: string[];
}

/** A bundled module that depends on its place. */
export interface PlacedModule {
  file: string;
  /** Without types. */
  code: string;
  uses: PlaceUses;
}

const commentLines = /^[ \t]*(\/\/.*|(\/\*|\* )((?!\*\/).)*)/gm;
const placeHint =
  /__dirname|__filename|import\.meta(?! [a-z]|['"`])|createRequire|\beval\(|\bmodule\.(require|paths?|filename)\b|\b(require|import)\s*\((?!\)|\.\.\.|\s*(['"])[^'"]*(?<!\.node)\3\s*\))|\brequire(\.resolve|\s*[;),:}])|= *require\b(?!\s*[(.])/;

const nodeImport = 'importWith((name, options) => import(/* webpackIgnore: true */ name, options))';
const ownNames = new Set(['__dirname', '__filename', 'require', 'module']);
const namesFile = /\.[cm]?[jt]s(on)?\b|\b(join|resolve|pathToFileURL|URL)\(/;

/** Few modules may, and the others need not be parsed. */
export function mayUsePlace(code: string): boolean {
  return placeHint.test(code) && placeHint.test(code.replace(commentLines, ''));
}

/** Nothing for code that does not parse, which the bundler reports. */
export function findPlaceUses(code: string): PlaceUses | undefined {
  const program = parseEither(code);
  if (!program) return undefined;
  const isFree = freeNames(program);
  const uses: PlaceUses = {
    spots: [],
    loads: false,
    loadsAnyName: false,
    usesFolder: false,
    isDoubtful: false,
    strings: [],
  };
  const source = ({ start, end }: Node): string => code.slice(start, end);
  const isRequire = (node: AnyNode): boolean => isNamed(node, 'require') && isFree(node as Identifier);

  function load(request: AnyNode | undefined): void {
    uses.loads = true;
    if (!request || request.type === 'Literal') return;
    if (request.type === 'TemplateLiteral') uses.strings.push(startOf(request));
    uses.usesFolder ||= !/\bcwd\b/.test(source(request));
    uses.loadsAnyName ||= !namesFile.test(source(request));
  }

  fullAncestor(program, (node, _state, ancestors) => {
    // This is how a package hides an import from bundlers.
    uses.isDoubtful ||= calleeOf(node) === 'Function' && /\bimport\(/.test(source(node));
    const [grandparent, parent] = [ancestors.at(-3), ancestors.at(-2)] as (AnyNode | undefined)[];
    const spot = (member: string, end: number = node.end): void => {
      uses.spots.push({ start: node.start, end, member, isShorthand: parent?.type === 'Property' && parent.shorthand });
    };
    if (node.type === 'Literal' && typeof node.value === 'string') {
      const isRequired = parent?.type === 'CallExpression' && isRequire(parent.callee) && isForBundler(node);
      const isWorker = isTypedWorker(grandparent, source);
      if (!isRequired && !isWorker && !/^(Import|Export)/.test(parent!.type)) uses.strings.push(node.value);
    } else if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      if (isTypedWorker(ancestors.at(-4) as AnyNode | undefined, source)) return;
      spot('meta');
      if (memberOf(parent, node) === 'resolve') uses.loads = true;
      else uses.usesFolder ||= !isBaseOfLiteral(grandparent, source);
    } else if (node.type === 'ImportExpression') {
      uses.isDoubtful ||= isPattern(node.source);
      if (isForBundler(node.source)) return;
      spot(nodeImport, node.start + 'import'.length);
      load(node.source);
    } else if (node.type === 'CallExpression') {
      const callee = source(node.callee);
      uses.isDoubtful ||= callee === 'eval' || (isRequire(node.callee) && isPattern(node.arguments[0]));
      if (/\bcreateRequire\)?$/.test(callee)) uses.loads = true;
      const isLoad = /^(require(\.resolve)?|import\.meta\.resolve|createRequire\(.*\)(\.resolve)?)$/.test(callee);
      if (isLoad && !(isRequire(node.callee) && isForBundler(node.arguments[0]))) load(node.arguments[0]);
    } else if (node.type === 'Identifier' && ownNames.has(node.name) && isFree(node)) {
      const member = memberOf(parent, node);
      if (node.name === 'module') {
        uses.isDoubtful ||= /^(require|paths?|filename)$/.test(member ?? '');
      } else if (node.name !== 'require') {
        spot(node.name.slice(2));
        uses.usesFolder = true;
      } else if (parent?.type === 'CallExpression' && parent.callee === node) {
        if (!isForBundler(parent.arguments[0])) spot('require');
      } else if (parent?.type !== 'UnaryExpression' && member !== 'main') {
        spot('require');
        uses.loads = true;
      }
    }
  });
  // A browser bundle has a `require` of its own, which loads nothing from disk.
  uses.loads &&= uses.spots.length > 0 || /createRequire\)?\(/.test(code);
  return uses;
}

/** Tells whether a name is Node's, and not a variable of the code's own. */
function freeNames(program: Program): (name: Identifier) => boolean {
  const declared: { name: string; scope: Node }[] = [];
  fullAncestor(program, (node, _state, ancestors) => {
    if (node.type !== 'VariableDeclaration' && !('params' in node)) return;
    const scope = ancestors.findLast(({ type }) => /Function|Program/.test(type))!;
    const patterns = 'params' in node ? node.params : node.declarations.map(({ id }) => id);
    for (const pattern of patterns) if (pattern.type === 'Identifier') declared.push({ name: pattern.name, scope });
  });
  const shadows = declared.filter(({ name }) => ownNames.has(name));
  return ({ name, start }) =>
    !shadows.some((each) => each.name === name && each.scope.start <= start && start < each.scope.end);
}

function memberOf(parent: AnyNode | undefined, object: AnyNode): string | undefined {
  const isMember = parent?.type === 'MemberExpression' && parent.object === object;
  return isMember && 'name' in parent.property ? parent.property.name : undefined;
}

/** The bundler follows a name that is written out, and takes in every file that `./rules/${name}.ts` may mean. */
function isForBundler(request: AnyNode | undefined): boolean {
  if (request?.type === 'Literal') return !String(request.value).endsWith('.node');
  return isPattern(request) || (request?.type === 'TemplateLiteral' && request.expressions.length === 0);
}

function isPattern(request: AnyNode | undefined): boolean {
  return request?.type !== 'Literal' && /^\.\.?\//.test(startOf(request));
}

function startOf(text: AnyNode | undefined): string {
  if (text?.type === 'BinaryExpression') return startOf(text.left);
  if (text?.type === 'TemplateLiteral') return text.quasis[0]!.value.raw;
  return text?.type === 'Literal' ? String(text.value) : '';
}

/** Node 20 cannot run TypeScript, so the bundler makes a program of such a worker. */
function isTypedWorker(node: AnyNode | undefined, source: (node: Node) => string): boolean {
  return node?.type === 'NewExpression' && /^new Worker\(new URL\(['"][^'"]+\.[cm]?tsx?['"],/.test(source(node));
}

/** `createRequire(import.meta.url)` and `new URL('a.txt', import.meta.url)` say by themselves what is needed. */
function isBaseOfLiteral(call: AnyNode | undefined, source: (node: Node) => string): boolean {
  if (call?.type === 'CallExpression') return source(call.callee).endsWith('createRequire');
  const [first] = call?.type === 'NewExpression' ? call.arguments : [];
  return first?.type === 'Literal' && /\w$/.test(String(first.value));
}
