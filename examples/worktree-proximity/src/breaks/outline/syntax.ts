import { Language, Parser, type TreeCursor } from 'web-tree-sitter';

/** Deeper than this, a file is generated, and would overflow the stack. */
const MAX_DEPTH = 600;
/** Recovering from errors can take a parser very long. */
const MAX_PARSE_MS = 2000;

/** A named node of a syntax tree, copied out of the parser's memory. */
export class Node {
  readonly children: Node[] = [];
  /** Its keywords and punctuation. */
  readonly tokens: string[] = [];
  readonly type: string;
  readonly field: string | null;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly parent: Node | undefined;
  readonly #source: string;

  constructor(cursor: TreeCursor, source: string, parent?: Node) {
    this.type = cursor.nodeType;
    this.field = cursor.currentFieldName;
    this.start = cursor.startIndex;
    this.end = cursor.endIndex;
    this.line = cursor.startPosition.row;
    this.parent = parent;
    this.#source = source;
  }

  get text(): string {
    return this.#source.slice(this.start, this.end);
  }

  get column(): number {
    return this.start - this.#source.lastIndexOf('\n', this.start - 1);
  }

  /** Its children without the comments. */
  get parts(): Node[] {
    return this.children.filter(({ type }) => !type.endsWith('comment'));
  }

  /** The first child with this field name or type. */
  get(name: string): Node | undefined {
    return this.children.find(({ field }) => field === name) ?? this.children.find(({ type }) => type === name);
  }

  all(name: string): Node[] {
    return this.children.filter(({ field, type }) => field === name || type === name);
  }

  has(token: string): boolean {
    return this.tokens.includes(token);
  }

  /** The text between the sibling before it and itself, with that sibling if it is a comment. */
  get lead(): string {
    const before = this.parent?.children.findLast(({ end }) => end <= this.start);
    return before?.type.endsWith('comment') ? before.text : '';
  }

  find(type: RegExp): Node[] {
    return type.test(this.type) ? [this] : this.children.flatMap((child) => child.find(type));
  }
}

let started: Promise<void> | undefined;
const parsers = new Map<() => Uint8Array, Promise<Parser>>();

async function createParser(grammar: Uint8Array): Promise<Parser> {
  await (started ??= Parser.init());
  return new Parser().setLanguage(await Language.load(grammar));
}

/** The tree, and the text of its top statements that have an error. Undefined for a text past the limits. */
export async function parse(
  text: string,
  grammar: () => Uint8Array,
): Promise<{ root: Node; broken: string } | undefined> {
  if (!parsers.has(grammar)) parsers.set(grammar, createParser(grammar()));
  const parser = await parsers.get(grammar)!;
  const deadline = performance.now() + MAX_PARSE_MS;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) return void parser.reset();
  const cursor = tree.walk();
  try {
    const { rootNode } = tree;
    const root = copy(cursor, text, undefined, 0);
    const statements = rootNode.isError ? [rootNode] : rootNode.hasError ? rootNode.children : [];
    return { root, broken: statements.flatMap((node) => (node.hasError ? node.text : [])).join('\n') };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor, text: string, parent: Node | undefined, depth: number): Node {
  if (depth > MAX_DEPTH) throw new RangeError('The tree is too deep.');
  const node = new Node(cursor, text, parent);
  if (!cursor.gotoFirstChild()) return node;
  do {
    if (cursor.nodeIsNamed) node.children.push(copy(cursor, text, node, depth + 1));
    else node.tokens.push(cursor.nodeType);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}
