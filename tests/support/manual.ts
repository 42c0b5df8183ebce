import { readdirSync, readFileSync } from 'node:fs';
import { box, glbOf } from './gltf';

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** The text of a page's examples in one language. */
export const examplesOf = (page, language) =>
  Array.from(
    readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms')),
    ([, text]) => text,
  );

const clamp = (finish, opening, screws) =>
  glbOf(
    { name: 'Base', shape: box([0.1, 0.01, 0.04]), extras: { finish } },
    { name: 'Jaw', shape: box([0.01, 0.03, 0.04]), translation: [opening, 0.02, 0] },
    ...screws.map((x) => ({ name: 'Screw', shape: box([0.004, 0.014, 0.004]), translation: [x, 0.012, 0] })),
  );

/** The two revisions that the examples of comparing name. */
export const CLAMPS = {
  'clamp-C.glb': clamp('painted', 0, [-0.04, 0.04]),
  'clamp-D.glb': clamp('plated', 0.002, [-0.04]),
};
