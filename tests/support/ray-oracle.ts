import { Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';

// A slow and obvious second opinion on what lies along a ray. It shares no code with the product.

export const minus = (a, b) => a.map((value, axis) => value - b[axis]);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
export const unit = (a) => a.map((value) => value / Math.hypot(...a));

function boundsOf(corners) {
  const [min, max] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  corners.forEach((value, at) => {
    min[at % 3] = Math.min(min[at % 3], value);
    max[at % 3] = Math.max(max[at % 3], value);
  });
  return { min, max };
}

/** Nine world coordinates a triangle. */
function cornersOf(node) {
  const m = node.getWorldMatrix();
  const corners = [];
  for (const primitive of node.getMesh().listPrimitives()) {
    const positions = primitive.getAttribute('POSITION');
    for (const index of primitive.getIndices().getArray()) {
      const [x, y, z] = positions.getElement(index, []);
      for (let row = 0; row < 3; row++)
        corners.push(m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12]);
    }
  }
  return Float64Array.from(corners);
}

function meetsBox({ origin, direction }, { min, max }) {
  const spans = origin.map((from, axis) => [min, max].map((end) => (end[axis] - from) / direction[axis]));
  return (
    Math.max(...spans.map((span) => Math.min(...span))) <= Math.min(...spans.map((span) => Math.max(...span)))
  );
}

/** Möller and Trumbore's test on every triangle. Infinity for a miss. */
function firstCrossing({ origin: [ox, oy, oz], direction: [dx, dy, dz] }, c) {
  let nearest = Infinity;
  for (let at = 0; at < c.length; at += 9) {
    // prettier-ignore
    const ux = c[at + 3] - c[at], uy = c[at + 4] - c[at + 1], uz = c[at + 5] - c[at + 2],
      vx = c[at + 6] - c[at], vy = c[at + 7] - c[at + 1], vz = c[at + 8] - c[at + 2],
      sx = ox - c[at], sy = oy - c[at + 1], sz = oz - c[at + 2],
      px = dy * vz - dz * vy, py = dz * vx - dx * vz, pz = dx * vy - dy * vx,
      qx = sy * uz - sz * uy, qy = sz * ux - sx * uz, qz = sx * uy - sy * ux;
    const scale = 1 / (ux * px + uy * py + uz * pz);
    const u = (sx * px + sy * py + sz * pz) * scale;
    const v = (dx * qx + dy * qy + dz * qz) * scale;
    if (u >= 0 && v >= 0 && u + v <= 1) nearest = Math.min(nearest, (vx * qx + vy * qy + vz * qz) * scale);
  }
  return nearest;
}

/** Eight levels a channel, far enough apart that no transfer curve can confuse them, and all below the background's. */
const LEVEL = 30;
const colorOf = (node) => [0, 3, 6].map((shift) => ((((node >> shift) & 7) * LEVEL) / 255) ** 2.2);

/** The node that a pixel of the colour-coded copy shows; null for the background. */
export function nodeOfColor(color) {
  const [r, g, b] = color.map((value) => Math.round(value / LEVEL));
  return r > 7 ? null : r + g * 8 + b * 64;
}

/** Reads a model that is wholly in front of the rays. Nodes are numbered among those that have a mesh. */
export async function readOracle(path) {
  const io = new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.ERROR))
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'draco3d.decoder': await draco.createDecoderModule() });
  const document = await io.read(path);
  for (const extension of document.getRoot().listExtensionsUsed()) {
    if (extension.extensionName === 'KHR_draco_mesh_compression') extension.dispose();
  }
  const nodes = [];
  document
    .getRoot()
    .listScenes()[0]
    .traverse((node) => node.getMesh() && nodes.push(node));
  const solids = nodes.map(cornersOf).map((corners) => ({ corners, ...boundsOf(corners) }));
  return {
    bounds: boundsOf(solids.flatMap(({ min, max }) => [...min, ...max])),
    /** The first hit on each node, nearest first. */
    cast: (ray) =>
      solids
        .map((solid, node) => ({
          node,
          distance: meetsBox(ray, solid) ? firstCrossing(ray, solid.corners) : Infinity,
        }))
        .filter(({ distance }) => distance < Infinity)
        .sort((a, b) => a.distance - b.distance),
    /** The same tree as a GLB in which each node has an unlit colour of its own, and its number as a property. */
    async colorCoded() {
      const unlit = document.createExtension(KHRMaterialsUnlit).createUnlit();
      nodes.forEach((node, number) => {
        const material = document.createMaterial().setBaseColorFactor([...colorOf(number), 1]);
        material.setExtension('KHR_materials_unlit', unlit);
        const mesh = document.createMesh(node.getMesh().getName());
        for (const primitive of node.getMesh().listPrimitives())
          mesh.addPrimitive(primitive.clone().setMaterial(material));
        node.setMesh(mesh).setExtras({ oracle: number });
      });
      return Buffer.from(await io.writeBinary(document));
    },
  };
}
