import type { Frozen } from '@agent-bundle/runtime/state';
import { z } from 'zod';
import { audienceOf, type Concern } from './audience.ts';
import { type Finding, joinSpans, type Kind, touches } from './findings.ts';
import { isLockfile } from './manifests.ts';
import { isInFlux } from './pieces.ts';
import { limits, type Snapshot, type Topology, warning, type Warning } from './topology.ts';

type Told = Frozen<Warning>;

/** One file that an agent is to hear of. */
export interface News {
  key: string;
  concerns: Concern[];
  /** The places that it knows of already. */
  known: Told['places'];
}

/** What one agent is to hear, and what is then on record. */
export interface Telling {
  agent: string;
  news: News[];
  ended: Told[];
  /** By key, where null ends one. */
  warnings: Map<string, Told | null>;
}

export interface Scope {
  /** When the files were read. */
  at: number;
  /** The kinds for which the findings are all that there is. A proposed edit has none: it can raise a warning, but not end one. */
  complete: readonly Kind[];
  /** Pieces that could not be judged, whose warnings stay as they are. */
  unsure: ReadonlySet<string>;
  /** Warnings that stay as they are, though their pieces were judged. */
  spares?(told: Told): boolean;
}

/**
 * Compares what stands with what each agent has been told. An agent hears of a file once, whoever else joins in, and
 * again only for a new place, package or symbol. It hears "Resolved" once the overlap is found nowhere that it could
 * have moved to.
 */
export function planTellings(snapshot: Snapshot, findings: Finding[], scope: Scope): Telling[] {
  const byName = new Map<string, Finding[]>();
  const byAgent = new Map(Object.keys(snapshot.told).map((agent): [string, Concern[]] => [agent, []]));
  for (const finding of findings) {
    for (const key of keysOf(finding)) append(byName, key, finding);
    for (const [agent, concern] of audienceOf(snapshot, finding, scope.at)) append(byAgent, agent, concern);
  }
  const findingsIn = (file: Named): Finding[] => keysOf(file).flatMap((key) => byName.get(key) ?? []);
  return [...byAgent]
    .map(([agent, concerns]) => planFor(snapshot, agent, concerns, findingsIn, scope))
    .filter(({ agent, warnings, news }) => snapshot.agents[agent] && warnings.size + news.length > 0);
}

type Named = Pick<Finding, 'kind' | 'names'>;

function planFor(
  snapshot: Snapshot,
  agent: string,
  all: Concern[],
  findingsIn: (file: Named) => Finding[],
  scope: Scope,
): Telling {
  const telling: Telling = { agent, news: [], ended: [], warnings: new Map() };
  const standing = snapshot.told[agent]?.warnings ?? {};
  // A file that is renamed keeps the key under which it was told.
  const keys = new Map(Object.entries(standing).flatMap(([key, told]) => keysOf(told).map((name) => [name, key])));
  const byFile = new Map<string, Concern[]>();
  let room = limits.warningsPerAgent - Object.keys(standing).length;
  for (const concern of all) {
    const names = keysOf(concern.finding);
    const known = names.map((name) => keys.get(name)).find(Boolean);
    if (!known && room-- <= 0) continue;
    for (const name of names) keys.set(name, known ?? names[0]!);
    append(byFile, known ?? names[0]!, concern);
  }

  for (const [key, concerns] of byFile) {
    const told = standing[key];
    const now = summarise(snapshot, concerns, findingsIn);
    const isWhole = scope.complete.includes(now.kind) && !(told && isUnsettled(snapshot, told, scope));
    const isNew = !told || hasGrown(told, now) || (isWhole && hasOnlyStrangers(snapshot, told, concerns));
    if (isNew) telling.news.push({ key, concerns, known: told?.bases === now.bases ? told.places : [] });
    if (!isNew && !isWhole) continue;
    const next: Told = {
      ...now,
      notices: told?.notices ?? [],
      named: isNew ? now.named : told.named,
      ...(!isWhole && { bystanders: told?.bystanders ?? null }),
      // What was said stays said, so a place that comes and goes while an agent works on the file is told once.
      ...(told && { facts: distinct([...told.facts, ...now.facts]) }),
      ...(told?.bases === now.bases && { places: joinSpans([...told.places, ...now.places]) }),
    };
    if (isNew || JSON.stringify(warning.parse(next)) !== JSON.stringify(told)) telling.warnings.set(key, next);
  }

  for (const [key, told] of Object.entries(standing)) {
    if (byFile.has(key) || !scope.complete.includes(told.kind) || isUnsettled(snapshot, told, scope)) continue;
    const heirs = findingsIn(told).filter(({ pair }) => told.bystanders && !told.bystanders.includes(pair));
    if (heirs.length === 0) {
      telling.ended.push(told);
      telling.warnings.set(key, null);
    } else if (!told.isHandedOn || piecesOf(heirs).join() !== told.pieces.join()) {
      telling.warnings.set(key, { ...told, pieces: piecesOf(heirs), isHandedOn: true });
    }
  }
  return telling;
}

function summarise(snapshot: Snapshot, concerns: Concern[], findingsIn: (file: Named) => Finding[]): Told {
  const findings = concerns.map(({ finding }) => finding);
  const file = { kind: findings[0]!.kind, names: distinct(findings.flatMap(({ names }) => names)) };
  const own = concerns.map(({ finding, side }) => finding.sides[side]);
  const bystanders = findingsIn(file).filter((finding) => !findings.includes(finding));
  return {
    ...file,
    facts: distinct(findings.flatMap(({ facts }) => facts)),
    places: joinSpans(own.flatMap(({ spots }) => spots.map(({ place }) => place))),
    bases: distinct(
      own.flatMap(({ piece }) => snapshot.pieces[piece]?.bases ?? []).map((id) => id.slice(0, 12)),
    ).join(),
    named: distinct(concerns.flatMap((concern) => aliasesOf(snapshot, otherPiece(concern)))),
    pieces: piecesOf(findings),
    bystanders: distinct(bystanders.map(({ pair }) => pair)).sort(),
    isHandedOn: false,
    notices: [],
  };
}

function hasGrown(told: Told, now: Told): boolean {
  if (now.facts.some((fact) => !told.facts.includes(fact))) return true;
  if (isLockfile(now.names[0]!) || told.places.length === 0) return false;
  // Lines have other numbers after a rebase, so then only their count can be compared.
  if (told.bases !== now.bases) return told.isHandedOn || now.places.length > told.places.length;
  return now.places.some((place) => !told.places.some((known) => touches(known, place)));
}

/** All whom the agent knew of have left the file, and other agents' worktrees are in its way instead. */
function hasOnlyStrangers(snapshot: Snapshot, told: Told, concerns: Concern[]): boolean {
  const isKnown = (id: string): boolean => aliasesOf(snapshot, id).some((alias) => told.named.includes(alias));
  return concerns.map(otherPiece).every((id) => snapshot.pieces[id]?.kind === 'worktree' && !isKnown(id));
}

const otherPiece = ({ finding, side }: Concern): string => finding.sides[1 - side]!.piece;

/** Work is the same when its worktree moves, and when its branch is renamed. */
const aliasesOf = ({ pieces }: Snapshot, id: string): string[] => [id, pieces[id]?.branch ?? id];

function isUnsettled(snapshot: Snapshot, told: Told, { unsure, spares, at }: Scope): boolean {
  const { pieces, names } = told;
  if (spares?.(told)) return true;
  return pieces.some((id) => unsure.has(id) || names.some((name) => isInFlux(snapshot, id, name, at)));
}

export const toldUpdate = z.object({
  agent: z.string(),
  warnings: z.array(z.tuple([z.string(), warning.nullable()])),
  isMessage: z.boolean(),
  resolvedAt: z.number().nullable(),
});

export function recordTold(draft: Topology, update: z.infer<typeof toldUpdate>): void {
  if (!draft.agents[update.agent]) return;
  const hearing = (draft.told[update.agent] ??= { round: 0, resolvedAt: 0, warnings: {} });
  if (update.isMessage) hearing.round++;
  hearing.resolvedAt = update.resolvedAt ?? hearing.resolvedAt;
  for (const [key, told] of update.warnings) {
    if (told) hearing.warnings[key] = told;
    else delete hearing.warnings[key];
  }
}

const keysOf = ({ kind, names }: Named): string[] => names.map((name) => `${kind}:${name}`);
const distinct = (items: readonly string[]): string[] => [...new Set(items)];
const piecesOf = (findings: Finding[]): string[] =>
  distinct(findings.flatMap(({ sides }) => sides.map(({ piece }) => piece))).sort();

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (lists.has(key)) lists.get(key)!.push(item);
  else lists.set(key, [item]);
}
