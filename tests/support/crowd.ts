import { box, Gltf, sphere } from './gltf';
import { seededRandom } from './random';

/**
 * A GLB of balls and blocks in a cube 3 m wide, turned, stretched and mirrored at random, in the assemblies Left and
 * Right. With `extras` there are also a large mesh, an inside-out one, an open one, glass, lines and points.
 */
export function crowd(count, seed, extras = true) {
  const [gltf, random] = [new Gltf(), seededRandom(seed)];
  const inside = sphere(0.2, 5);
  const shapes = [
    { ...sphere(0.2, 8), color: [0.8, 0.2, 0.1] },
    { ...sphere(0.15, 14), color: [0.1, 0.6, 0.2] },
    { ...box([0.3, 0.2, 0.4]), color: [0.7, 0.7, 0.2] },
    { ...inside, indices: extras ? inside.indices.toReversed() : inside.indices, color: [0.5, 0.2, 0.7] },
  ].map((shape) => gltf.mesh(shape));
  const sides = [[], []];
  for (let part = 0; part < count; part++) {
    const translation = random.vector(1.5);
    const scale = [random.next() < 0.2 ? -1 : 1, random.between(0.5, 1.5), 1];
    const rotation = [...random.vector(1), random.next()];
    sides[Number(translation[0] > 0)].push(
      gltf.node({ name: `Part ${part}`, mesh: shapes[part % 4], translation, rotation, scale }),
    );
  }
  gltf.node({ name: 'Left', children: sides[0] });
  gltf.node({ name: 'Right', children: sides[1] });
  if (!extras) return gltf.glb();

  const [large, bowl] = [sphere(0.7, 60), sphere(0.5, 12)];
  const scattered = () => Array.from({ length: 600 }, () => random.vector(1.7)).flat();
  const glass = gltf.material({ color: [0.3, 0.6, 0.9, 0.4], alphaMode: 'BLEND' });
  gltf.node({ name: 'Large', shape: large, translation: [1, 1, 1] });
  gltf.node({
    name: 'Bowl',
    shape: { ...bowl, indices: bowl.indices.slice(0, 900) },
    translation: [-1.2, 0, 1.6],
  });
  gltf.node({ name: 'Pane', shape: { ...box([1, 1, 0.05]), material: glass }, translation: [0, -1, 1.9] });
  gltf.node({ name: 'Wires', shape: { positions: scattered().slice(0, 60), mode: 1 } });
  gltf.node({ name: 'Dust', shape: { positions: scattered(), mode: 0 } });
  return gltf.glb();
}
