import type { SyntaxNode } from 'unbash';
import { cwdOf, type Scope } from './scope.ts';
import { locate, UNKNOWN } from './unknown.ts';
import { expandText } from './words.ts';

/** The file that holds nothing if this condition, such as `[ -f a ]`, has this outcome. */
export function missingIf(node: SyntaxNode | undefined, outcome: boolean, scope: Scope): string[] {
  const expansion = { scope, outputOf: () => UNKNOWN };
  const tested = (operator = '', path = '', holds = outcome): string[] =>
    /^-[efs]$/.test(operator) && !holds ? [locate(cwdOf(scope), path)] : [];
  switch (node?.type) {
    case 'CompoundList':
      return missingIf(node.commands.at(-1), outcome, scope);
    case 'Statement':
      return missingIf(node.command, outcome, scope);
    case 'Pipeline': {
      const negations = node.prefixes.filter(({ type }) => type === 'Negation');
      return missingIf(node.commands.at(-1), outcome === (negations.length % 2 === 0), scope);
    }
    case 'TestCommand':
      return missingIf(node.expression, outcome, scope);
    case 'TestNot':
      return missingIf(node.operand, outcome === (node.negations.length % 2 === 0), scope);
    case 'TestUnary':
      return tested(node.operator, expandText(node.operand, expansion));
    case 'Command': {
      if (!/^(\[|test)$/.test(node.name?.value ?? '') || node.args.length > 4) return [];
      const words = node.args.flatMap((word) =>
        word.type === 'Word' && word.text !== ']' ? expandText(word, expansion) : [],
      );
      if (words.length === 2) return tested(words[0], words[1]);
      return words.length === 3 && words[0] === '!' ? tested(words[1], words[2], !outcome) : [];
    }
    default:
      return [];
  }
}
