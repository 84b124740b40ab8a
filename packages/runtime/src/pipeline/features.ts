/** What a plugin may ask of a host beside its events. `cli` is `{{cli}}` and `{{pluginRoot}}`. */
export const featureNames = ['transcript', 'model.ask', 'wake', 'elicit', 'lspServers', 'cli'] as const;

export type FeatureName = (typeof featureNames)[number];

/** It works, it works `only` as a sentence says, or it does `not` work, for the reason that a sentence gives. */
export type FeatureSupport = true | { only: string } | { not: string };

export interface Features extends Partial<Record<FeatureName, FeatureSupport>> {
  /** How often in a row hooks can keep an agent from stopping, before the host ends the turn anyway. */
  stopCap?: number;
}

/** Why a host cannot do something, if it cannot. It can do nothing that it does not declare. */
export function whyUnsupported({ features }: { features?: Features }, name: FeatureName): string | undefined {
  const support = features?.[name] ?? { not: `This host does not support ${name}.` };
  return support !== true && 'not' in support ? support.not : undefined;
}
