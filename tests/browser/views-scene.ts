import { box, Gltf } from '../support/gltf';

/** Three 1 m cubes in a row, 2 m apart. */
export function threeCubes() {
  const gltf = new Gltf();
  ['Left', 'Middle', 'Right'].forEach((name, at) =>
    gltf.node({ name, shape: box([1, 1, 1]), translation: [2 * at - 2, 0, 0] }),
  );
  return gltf.glb();
}

export const EYES = [
  [0, 0, 10],
  [10, 0, 0],
  [0, 0, -10],
];

/** Saves Front, Side and Back. Side is cut through the middle and has Left hidden. */
export function saveThreeViews(page) {
  return page.evaluate(async (eyes) => {
    const { camera, views, section, visibility } = inspector;
    for (const [at, name] of ['Front', 'Side', 'Back'].entries()) {
      camera.set({ eye: eyes[at], target: [0, 0, 0] });
      section.restore({ planes: at === 1 ? [{ point: [0, 0, 0], normal: [1, 0, 0] }] : [], box: null });
      visibility.hideOnly(at === 1 ? inspector.search('Left') : []);
      await views.add(name);
    }
  }, EYES);
}
