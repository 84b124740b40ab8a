import { fail } from '../errors.ts';
import type { ConstructName } from '../names.ts';
import { type Element, literalOf, partition, type Value } from '../program.ts';
import { prepareAnswer, type PreparedAnswer } from './answers.ts';
import { attributeOf, bind, BREAK, capture, type Frame, onOwnLines, renderChildren } from './frame.ts';
import { type Piece, textOf, trimEnd } from './output.ts';
import { Scope } from './scope.ts';
import { isList, show, typeName } from './values.ts';

/** These run as parts of their parents. */
type Part = 'Else' | 'Case' | 'Answer';

/** What each construct does. Preflight has already seen to its attributes and its place. */
export const CONSTRUCTS: Record<Exclude<ConstructName, Part>, (element: Element, frame: Frame) => Promise<void>> = {
  async Let(element, frame) {
    const value = element.attributes.value
      ? attributeOf(element, 'value', frame)
      : await captureText(frame, (inner) => frame.run.render(element.body, inner));
    bind(element, value, frame);
  },

  async If(element, frame) {
    const [[otherwise], body] = partition(element.body, 'Else');
    if (attributeOf(element, 'condition', frame)) await frame.run.render(body, frame);
    else if (otherwise) await renderArm(otherwise, frame);
  },

  async Switch(element, frame) {
    const value = attributeOf(element, 'value', frame);
    const [cases] = partition(element.body, 'Case');
    const chosen =
      cases.find((arm) => arm.attributes.value && attributeOf(arm, 'value', frame) === value) ??
      cases.find((arm) => arm.attributes.default);
    if (chosen) await renderArm(chosen, frame);
  },

  async Each(element, frame) {
    const items = attributeOf(element, 'in', frame);
    if (!isList(items)) fail(`<Each> needs an array for "in", not ${typeName(items)}.`);
    const name = literalOf(element, 'let')!;
    const renderAll = async (inner: Frame): Promise<void> => {
      for (const item of items) await renderArm(element, { ...inner, scope: new Scope(frame.scope, [[name, item]]) });
    };
    if (element.attributes.as) bind(element, await captureText(frame, renderAll), frame);
    else await renderAll(frame);
  },

  async Loop(element, frame) {
    const max = attributeOf(element, 'max', frame);
    if (!isCount(max)) fail(`<Loop> needs a whole number for "max", not ${show(max) || typeName(max)}.`);
    try {
      for (let pass = 0; pass < max; pass++) await renderArm(element, frame);
    } catch (error) {
      if (error !== BREAK) throw error;
    }
  },

  Break: () => Promise.reject(BREAK),

  PrintErrors: (element, frame) => frame.run.render(element.body, { ...frame, printsErrors: true }),

  Output: (element, frame) => frame.run.render(element.body, frame),

  async Return(element, frame) {
    frame.document.returned = attributeOf(element, 'value', frame);
  },

  async Content(_element, frame) {
    for (const piece of trimEnd((await frame.document.content?.(frame.answers)) ?? [])) frame.output.add(piece);
  },

  async Answers(element, frame) {
    const [answers, body] = partition(element.body, 'Answer');
    const prepared: PreparedAnswer[] = [];
    for (const answer of answers) {
      prepared.push(prepareAnswer(await templateOf(answer, frame), attributeOf(answer, 'value', frame)));
    }
    await frame.run.render(body, { ...frame, answers: [...prepared, ...frame.answers] });
  },
};

export function isCount(value: Value): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function renderArm(arm: Element, frame: Frame): Promise<void> {
  return onOwnLines(arm, frame, () => frame.run.render(arm.body, frame));
}

async function captureText(frame: Frame, fill: (inner: Frame) => Promise<void>): Promise<string> {
  return frame.run.meter.charge(textOf(trimEnd(await capture(frame, fill))));
}

async function templateOf(answer: Element, frame: Frame): Promise<Piece[] | undefined> {
  if (answer.attributes.template) return [{ kind: 'markup', text: show(attributeOf(answer, 'template', frame)) }];
  return answer.body && renderChildren(answer, frame);
}
