import { judge, type Ratio, type Verdict } from '../verdict';
import { leadOf, type Measure, type PlantResult, type SceneResult } from './results';

const LARGE_PARTS = 100_000;
const MILLION = 1_000_000;
/** How many times as long Partscope may take on a million parts as on a few. */
const MOST_GROWTH = 2;

/** Partscope's measure, the peers' that it is set against, and what to call the pair if a target has several. */
type Comparison = readonly [ours: Measure, theirs: Measure, name?: string];

interface PeerTarget {
  readonly name: string;
  readonly appliesTo: (scene: SceneResult) => boolean;
  readonly comparisons: readonly Comparison[];
  readonly atLeast: number;
}

const MOVING: readonly Comparison[] = [
  ['orbitMs', 'orbitMs', 'orbiting'],
  ['flightMs', 'flightMs', 'flying'],
];
const AT_REST: readonly Comparison[] = [
  ['orbitAtRestMs', 'orbitMs', 'outside'],
  ['flightAtRestMs', 'flightMs', 'inside'],
];
const any = (): boolean => true;
const isLarge = ({ parts }: SceneResult): boolean => parts >= LARGE_PARTS;
const isDense = ({ kind, parts }: SceneResult): boolean => kind === 'dense' && parts >= 20_000;
const isRealAssembly = ({ kind, triangles }: SceneResult): boolean => kind === 'real' && triangles > 100_000;

const PEER_TARGETS: readonly PeerTarget[] = [
  { name: 'Frame, dense scenes of 20,000 parts and up', appliesTo: isDense, comparisons: MOVING, atLeast: 4 },
  { name: 'Frame, real assemblies', appliesTo: isRealAssembly, comparisons: MOVING, atLeast: 2 },
  { name: 'Frame, any scene', appliesTo: any, comparisons: MOVING, atLeast: 1 },
  { name: 'Frame at rest, any scene', appliesTo: any, comparisons: AT_REST, atLeast: 1 },
  {
    name: 'Pick against GPU picks, 100,000 parts',
    appliesTo: isLarge,
    comparisons: [['pickMs', 'pickMs']],
    atLeast: 100,
  },
  {
    name: 'Pick against CPU rays, 100,000 parts',
    appliesTo: isLarge,
    comparisons: [['pickMs', 'rayMs']],
    atLeast: 2,
  },
  {
    name: 'Ray against CPU rays, 100,000 parts',
    appliesTo: isLarge,
    comparisons: [['rayMs', 'rayMs']],
    atLeast: 2,
  },
  {
    name: 'Selection to highlighted frame',
    appliesTo: any,
    comparisons: [['selectMs', 'selectMs']],
    atLeast: 4,
  },
  { name: 'Open, 100,000 parts', appliesTo: isLarge, comparisons: [['openMs', 'openMs']], atLeast: 3 },
  {
    name: 'Memory, 100,000 parts',
    appliesTo: isLarge,
    comparisons: [['memoryBytes', 'memoryBytes']],
    atLeast: 2,
  },
];

const GROWTH_TARGETS: readonly { name: string; measure: keyof PlantResult; fromParts: number }[] = [
  { name: 'Pick, 1,000,000 parts over 10,000', measure: 'pickMs', fromParts: 10_000 },
  { name: 'Ray, 1,000,000 parts over 10,000', measure: 'rayMs', fromParts: 10_000 },
  { name: 'Main thread, 1,000,000 parts over 1,000', measure: 'mainThreadMs', fromParts: 1000 },
];

export function judgeTargets(scenes: readonly SceneResult[], plants: readonly PlantResult[]): Verdict[] {
  const againstPeers = PEER_TARGETS.map(({ name, appliesTo, comparisons, atLeast }) => {
    const ratios = scenes
      .filter(appliesTo)
      .flatMap((scene) => comparisons.flatMap((each) => ratioOn(scene, each)));
    return judge(name, 'at least', atLeast, ratios);
  });
  const againstItself = GROWTH_TARGETS.map(({ name, measure, fromParts }) => {
    const [few, many] = [fromParts, MILLION].map((size) => plants.find(({ parts }) => parts === size));
    return judge(
      name,
      'at most',
      MOST_GROWTH,
      few && many ? [{ name: 'plant', ratio: many[measure] / few[measure] }] : [],
    );
  });
  return [...againstPeers, ...againstItself];
}

function ratioOn(scene: SceneResult, [ours, theirs, name]: Comparison): Ratio[] {
  const lead = leadOf(scene, ours, theirs);
  if (!lead) return [];
  return [{ name: `${name ? `${scene.name}, ${name}` : scene.name} (${lead.bestPeer})`, ratio: lead.ratio }];
}
