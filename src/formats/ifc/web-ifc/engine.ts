import type { IfcAPI, LoaderSettings, PlacedGeometry } from 'web-ifc';
import { fromColumnMajor, multiply, type Affine } from '../../../geometry/affine';
import { ImportError, messageOf } from '../../import-error';
import { isPastLimit } from '../../limits';
import { secondsFor, UNTIMED, type WithinSeconds } from '../../time-limit';
import { emptyFacets, joined, transformed, type Facets } from '../shape/facets';
import type { Request } from './request';

type LoadWasm = () => Promise<Uint8Array>;

/** What web-ifc needs of the thread that it runs on. */
export interface Host {
  readonly loadWasm: LoadWasm;
  readonly withinSeconds?: WithinSeconds;
}

/** A position and a normal. */
const VERTEX_SIZE = 6;
const CIRCLE_SEGMENTS = 20;

let loading: Promise<IfcAPI> | undefined;

/** web-ifc is 5 MB of script and wasm, and so is loaded only when a file needs it. */
async function start(loadWasm: LoadWasm): Promise<IfcAPI> {
  // It takes its wasm only by an address. Its build for Node finds that for itself, and could not read a blob's.
  const inBrowser = 'WorkerGlobalScope' in globalThis;
  const [{ IfcAPI, LogLevel }, wasm] = await Promise.all([import('web-ifc'), inBrowser ? loadWasm() : null]);
  const address = wasm && URL.createObjectURL(new Blob([wasm.slice()], { type: 'application/wasm' }));
  const api = new IfcAPI();
  await api
    .Init(address ? () => address : undefined, true)
    .finally(() => address && URL.revokeObjectURL(address));
  api.SetLogLevel(LogLevel.LOG_LEVEL_OFF);
  return api;
}

/** One answer for each of a request's entities; null where web-ifc broke down on it. */
async function ask<T>(
  { text, ids }: Request,
  { loadWasm, withinSeconds = UNTIMED }: Host,
  answer: (api: IfcAPI, model: number, id: number) => T,
): Promise<(T | null)[]> {
  const settings: LoaderSettings = { CIRCLE_SEGMENTS, TAPE_SIZE: Math.max(1 << 16, text.length * 2) };
  const answers: (T | null)[] = [];
  while (answers.length < ids.length) {
    const api = await (loading ??= start(loadWasm)).catch((error: unknown) => {
      loading = undefined;
      throw new ImportError('unreadable', `web-ifc could not be loaded (${messageOf(error)})`);
    });
    try {
      const model = api.OpenModel(text, settings);
      while (answers.length < ids.length)
        answers.push(withinSeconds(secondsFor(text), () => answer(api, model, ids[answers.length])));
      api.CloseModel(model);
    } catch (error) {
      // After a trap its memory cannot be trusted.
      loading = undefined;
      if (isPastLimit(error)) throw error;
      if (answers.length < ids.length) answers.push(null);
    }
  }
  return answers;
}

/** In the file's unit. */
export function meshProducts(request: Request, host: Host): Promise<(Facets | null)[]> {
  // web-ifc answers in metres with Y up.
  const k = 1 / request.metres;
  const toFile: Affine = [k, 0, 0, 0, 0, 0, -k, 0, 0, k, 0, 0];
  return ask(request, host, (api, model, id) => {
    const parts: Facets[] = [];
    api.StreamMeshes(model, [id], ({ geometries }) => {
      for (let at = 0; at < geometries.size(); at++) {
        const placed = geometries.get(at);
        const placement = multiply(toFile, fromColumnMajor(placed.flatTransformation));
        parts.push(transformed(readGeometry(api, model, placed), placement));
      }
    });
    const facets = joined(parts);
    return facets.points.every(Number.isFinite) ? facets : emptyFacets();
  });
}

function readGeometry(api: IfcAPI, model: number, { geometryExpressID, geomType }: PlacedGeometry): Facets {
  if (geomType !== 0) return emptyFacets();
  const geometry = api.GetGeometry(model, geometryExpressID);
  const vertices = api.GetVertexArray(geometry.GetVertexData(), geometry.GetVertexDataSize());
  const triangles = Array.from(api.GetIndexArray(geometry.GetIndexData(), geometry.GetIndexDataSize()));
  geometry.delete();
  const points: number[] = [];
  for (let at = 0; at < vertices.length; at += VERTEX_SIZE)
    points.push(vertices[at], vertices[at + 1], vertices[at + 2]);
  return { ...emptyFacets(), points, triangles };
}

/** In the world, in the file's unit. */
export function locatePlacements(request: Request, host: Host): Promise<(Affine | null)[]> {
  return ask(request, host, (api, model, id) => fromColumnMajor(api.GetWorldTransformMatrix(model, id)));
}
