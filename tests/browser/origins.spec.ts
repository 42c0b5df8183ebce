import { dxf, line, record } from '../support/dxf';
import { box, Gltf } from '../support/gltf';
import { ifcOf } from '../support/ifc';
import { cube, objOf } from '../support/meshes';
import { plate, referTo, stepOf } from '../support/step';
import { App, expect, test } from './harness';
import { otherSite } from './other-site';

function gltfWith({ buffer, image }) {
  const gltf = new Gltf();
  const shape = { ...box(), uvs: box().positions.slice(0, (box().positions.length / 3) * 2) };
  gltf.node({ shape: { ...shape, material: gltf.material({ texture: Buffer.from('none') }) } });
  gltf.json.images = [{ uri: image ?? 'data:image/png;base64,AAAA' }];
  return { text: gltf.text(buffer), bin: gltf.bin };
}

/** A file of each kind that can name another, with the address in it. */
const filesNaming = (address) => ({
  'buffer.gltf': gltfWith({ buffer: address }).text,
  'image.gltf': gltfWith({ image: address }).text,
  'library.obj': `mtllib ${address}\nusemtl paint\n${objOf(cube())}`,
  'map.obj': `mtllib map.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n`,
  'map.mtl': `newmtl paint\nmap_Kd ${address}\n`,
  'texture.ply': [
    `ply\nformat ascii 1.0\ncomment TextureFile ${address}\nelement vertex 3`,
    ...[...'xyzst'].map((name) => `property float ${name}`),
    'element face 1\nproperty list uchar int vertex_indices\nend_header',
    '0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 1\n3 0 1 2\n',
  ].join('\n'),
  'assembly.step': stepOf((step) => {
    const top = step.product('Top', [plate(step, [4, 2, 1], []).solid]);
    step.place(top, referTo(step, step.product('Far'), `${address.replaceAll('\\', '\\\\')}.step`), {
      at: [0, 0, 0],
    });
  }),
  'document.ifc': ifcOf((ifc) => {
    const wall = ifc.product('IFCWALL', 'Wall', { items: [ifc.box([1, 1, 1])] });
    const document = ifc.add`IFCDOCUMENTREFERENCE('${address.replaceAll('\\', '\\\\')}',$,'Manual',$,$)`;
    ifc.add`IFCRELASSOCIATESDOCUMENT('0000000000000000000000',$,$,$,(${wall}),${document})`;
  }),
  'image.dxf': dxf({
    entities: [line([0, 0], [1, 1]), record('IMAGE', { 340: 'D1', 11: 1, 22: 1, 13: 4, 23: 4 })],
    objects: [record('IMAGEDEF', { 5: 'D1', 1: address })],
  }),
});

/** All that the page says of a file, by its URL or as the user's own. */
const outcomeOf = (page, url, beside = null) =>
  page.evaluate(
    async ([url, beside]) => {
      const asFile = async (path) => new File([await (await fetch(path)).blob()], path.split('/').pop());
      return inspector.open(beside ? await Promise.all([url, ...beside].map(asFile)) : url).then(
        () => inspector.warnings.join(),
        ({ message }) => message,
      );
    },
    [url, beside],
  );

// The usual fixture forbids a second origin, and a model that the user has named may be on one.
test('no reference in a model, however it is written or redirected, reaches another origin', async ({
  page,
  origin,
}) => {
  const app = new App(page, origin);
  const site = await otherSite((response) => response.end());
  const redirect = (location) => (response) => response.writeHead(302, { location }).end();
  const host = new URL(site.origin).host;
  const { text, bin } = gltfWith({ buffer: 'moved' });
  const home = await otherSite((response, path) =>
    path === '/moved' ? redirect(`${site.origin}/x`)(response) : response.end(text),
  );
  try {
    await app.visit('?ui=none');
    await app.answer(/away(\.step)?$/, redirect(`${site.origin}/x`));
    const refusals = new Set();
    const addresses = [`http://${host}/x`, `//${host}/x`, `\\\\${host}\\x`, `/\\${host}/x`, 'away'];
    for (const address of addresses) {
      const files = Object.entries(filesNaming(address));
      const urls = await Promise.all(files.map(([name, bytes]) => app.serve(name, bytes)));
      for (const url of urls.filter((url) => !url.endsWith('.mtl'))) {
        // Documents and a drawing's images are only ever named.
        const isFollowed = !/ifc|dxf/.test(url);
        if (!isFollowed && address !== addresses[0]) continue;
        const outcome = await outcomeOf(page, url);
        expect(outcome, `${address} in ${url}`).toMatch(isFollowed ? /, but / : /^(?!Cannot open)/);
        refusals.add(outcome.match(/same site|redirects it/)?.[0]);
        if (address === addresses[0] && isFollowed)
          expect(await outcomeOf(page, url, ['/models/map.mtl'])).toContain('not among the files given');
      }
    }
    expect([...refusals]).toEqual(expect.arrayContaining(['same site', 'redirects it']));
    expect(await outcomeOf(page, `${home.origin}/far.gltf`)).toMatch(/needs moved.*redirects it/);
    expect(site.asked).toEqual([]);

    await app.answer(/moved$/, redirect(await app.serve('here.bin', bin)));
    expect(await outcomeOf(page, await app.serve('near.gltf', text))).not.toContain('moved');
  } finally {
    for (const each of [site, home]) each.close();
  }
});
