import { MEGABYTE } from '../files';
import { alignColumns, paragraphs, rounded, rowForEach, whole, type Field } from '../format';
import { VIEWPORT } from '../protocol';
import { formatVerdicts, type Verdict } from '../verdict';
import { leadOf, type Measure, type PlantResult, type SceneResult } from './results';

export interface GltfReport {
  readonly scenes: readonly SceneResult[];
  readonly plants: readonly PlantResult[];
  readonly targets: readonly Verdict[];
  /** Any of these fails the run, whatever the targets say. */
  readonly faults: readonly string[];
}

/** A row for each scene, and a column for each viewer that has the measure. */
interface Table {
  readonly title: string;
  readonly measure: Measure;
  /** A second measure of Partscope's to set against the peers' one. */
  readonly also?: readonly [heading: string, measure: Measure];
  readonly format?: (value: number) => string;
}

const megabytes = (bytes: number): string => whole(bytes / MEGABYTE);

const TABLES: readonly Table[] = [
  { title: 'Frame, orbiting, ms', measure: 'orbitMs', also: ['at rest', 'orbitAtRestMs'] },
  { title: 'Frame, flying, ms', measure: 'flightMs', also: ['at rest', 'flightAtRestMs'] },
  { title: 'Main thread, orbiting, ms', measure: 'orbitMainThreadMs' },
  { title: 'Draw calls, orbiting', measure: 'orbitCalls', format: whole },
  {
    title: 'Triangles, orbiting',
    measure: 'orbitTriangles',
    also: ['at rest', 'orbitAtRestTriangles'],
    format: whole,
  },
  {
    title: 'Triangles, flying',
    measure: 'flightTriangles',
    also: ['at rest', 'flightAtRestTriangles'],
    format: whole,
  },
  { title: 'Pick with surface point, ms', measure: 'pickMs' },
  { title: 'CPU ray, ms', measure: 'rayMs', also: ['pick', 'pickMs'] },
  { title: 'Selection to frame, ms', measure: 'selectMs' },
  { title: 'Open, ms', measure: 'openMs' },
  { title: 'Memory over idle, MB', measure: 'memoryBytes', format: megabytes },
  { title: 'Memory in all, MB', measure: 'allMemoryBytes', format: megabytes },
];

export function formatGltfReport({ scenes, plants, targets, faults }: GltfReport): string {
  return paragraphs([
    [
      `glTF at ${VIEWPORT.width} x ${VIEWPORT.height}. Lead is the best peer's figure over Partscope's: under 1 is a loss.`,
    ],
    ...(scenes.length > 0
      ? [formatScenes(scenes), ...TABLES.map((table) => formatTable(table, scenes))]
      : []),
    plants.length > 0 ? formatPlants(plants) : [],
    formatVerdicts(targets),
    faults.length > 0 ? ['THE RUN FAILS:', ...faults] : [],
  ]);
}

function formatScenes(scenes: readonly SceneResult[]): string[] {
  const rows = scenes.map(({ name, parts, definitions, triangles, viewers }) => {
    const simplifyMs = viewers.find(({ id }) => id === 'partscope')?.figures.simplifyMs;
    const checked = viewers.reduce((sum, viewer) => sum + viewer.checkedPicks, 0);
    const wrong = viewers.reduce((sum, viewer) => sum + viewer.wrongPicks.length, 0);
    return [
      name,
      ...[parts, definitions, triangles].map(whole),
      cell(simplifyMs),
      `${checked - wrong} of ${checked}`,
    ];
  });
  return alignColumns([
    ['Scene', 'Parts', 'Definitions', 'Triangles', 'Levels of detail, ms', 'Picks that agree'],
    ...rows,
  ]);
}

function formatTable({ title, measure, also, format }: Table, scenes: readonly SceneResult[]): string[] {
  type Column = Field<SceneResult>;
  const figure = (heading: string, viewer: number, which: Measure): Column => [
    heading,
    ({ viewers }) => cell(viewers[viewer].figures[which], format),
  ];
  const lead = (heading: string, which: Measure): Column => [
    heading,
    (scene) => cell(leadOf(scene, which, measure)?.ratio),
  ];

  const columns = [
    ...scenes[0].viewers.flatMap(({ id, label }, viewer) => [
      figure(label, viewer, measure),
      ...(id === 'partscope' && also ? [figure(also[0], viewer, also[1])] : []),
    ]),
    lead('Lead', measure),
    ...(also ? [lead(...also)] : []),
  ].filter(([, cellOf]) => scenes.some((scene) => cellOf(scene) !== cell(undefined)));
  if (columns.length === 0) return [];
  return rowForEach(scenes, [[title, ({ name }) => name], ...columns]);
}

function formatPlants(plants: readonly PlantResult[]): string[] {
  return alignColumns([
    ['Plant, parts', 'Triangles', 'Open, ms', 'Frame, ms', 'Main thread, ms', 'Pick, ms', 'CPU ray, ms'],
    ...plants.map(({ parts, triangles, openMs, frameMs, mainThreadMs, pickMs, rayMs }) => [
      ...[parts, triangles].map(whole),
      ...[openMs, frameMs, mainThreadMs, pickMs, rayMs].map(rounded),
    ]),
  ]);
}

function cell(value: number | undefined, format = rounded): string {
  return value === undefined ? '-' : format(value);
}
