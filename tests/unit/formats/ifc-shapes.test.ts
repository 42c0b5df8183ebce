import { loadWasm } from '../../../src/cli/local-files';
import { asIfcFile } from '../../../src/formats/ifc/file/ifc-file';
import { ItemMesher } from '../../../src/formats/ifc/shape/items';
import { Styles } from '../../../src/formats/ifc/shape/styles';
import { meshProducts } from '../../../src/formats/ifc/web-ifc/engine';
import { requestSolids } from '../../../src/formats/ifc/web-ifc/request';
import { openPart21 } from '../../../src/formats/step/open-file';
import { IDENTITY } from '../../../src/geometry/affine';
import { boxOfPoints } from '../../../src/geometry/box';
import { enclosedSolid } from '../../../src/geometry/mass/mass-properties';
import { definitionOf } from '../../../src/model/model';
import { totalsOf } from '../../../src/model/facts/totals';
import { facetedBox, ifcOf, IfcWriter, openIfc, turnedRing } from '../../support/ifc';
import { idOf, near } from '../../support/models';
import { seededRandom } from '../../support/random';

const { PI } = Math;
const corners = ({ min, max }) => [...min, ...max];
const within = (share, value) => ({ asymmetricMatch: (found) => Math.abs(found / value - 1) < share });

/** The totals of a file whose one element has the item that `make` returns. */
async function measure(make, unit) {
  const model = await openIfc(ifcOf((ifc) => ifc.product('IFCBEAM', 'It', { items: [make(ifc)] }), unit));
  expect(model.warnings).toEqual([]);
  return totalsOf(model);
}

/** An item and what meshes it: the reader directly, or else null; and web-ifc. */
function meshers(make) {
  const writer = new IfcWriter();
  const solid = { item: Number(make(writer).slice(1)), cutters: [] };
  const ifc = asIfcFile(openPart21(Buffer.from(writer.text()), 'ifc'));
  return {
    own: new ItemMesher(ifc, new Styles(ifc)).mesh(solid),
    byWebIfc: async () => (await meshProducts(requestSolids(ifc, [solid]), () => loadWasm('web-ifc')))[0],
  };
}

const volumeOf = ({ points, triangles }) =>
  triangles.length > 0 ? enclosedSolid(new Float64Array(points), new Uint32Array(triangles)).signedVolume : 0;

test.each([
  ['a quarter turn', PI / 2, [0, 1, 0]],
  ['a quarter turn the other way', PI / 2, [0, -1, 0]],
  ['a whole turn', 2 * PI, [0, 1, 0]],
])('a Z section that is revolved by %s has the volume of Pappus, and faces out', (_, angle, direction) => {
  const { own } = meshers((ifc) => {
    const axis = ifc.add`IFCAXIS1PLACEMENT(${ifc.point([20, 0, 0])},${ifc.direction(direction)})`;
    const profile = ifc.add`IFCZSHAPEPROFILEDEF(.AREA.,$,$,10.,4.,1.,2.,$,$)`;
    return ifc.add`IFCREVOLVEDAREASOLID(${profile},${ifc.axes()},${axis},${angle})`;
  });
  expect(volumeOf(own)).toEqual(within(0.001, 22 * 20 * angle));
});

test.each([
  ['0.,2.', [0, 0, 2, 5]],
  ['0.5,2.5', [1, 0, 3.5, 5]],
  ['0.,1.', [0, 0, 5, 5]],
  ['0.,10.', [0, 0, 5, 5]],
])('a bar along a straight chain, between the parameters %s, ends there', async (parameters, ends) => {
  const { bounds } = await measure((ifc) => {
    const curve = ifc.add`IFCINDEXEDPOLYCURVE(${ifc.add`IFCCARTESIANPOINTLIST3D(((0.,0.,0.),(2.,0.,0.),(2.,5.,0.),(5.,5.,0.)))`},$,.F.)`;
    return ifc.add`IFCSWEPTDISKSOLID(${curve},0.001,$,${parameters})`;
  });
  expect([...bounds.min.slice(0, 2), ...bounds.max.slice(0, 2)]).toEqual(near(ends, 2));
});

test('a mapped item whose x axis alone is reversed is mirrored, and not turned', async () => {
  const { bounds } = await measure((ifc) => {
    const map = ifc.add`IFCREPRESENTATIONMAP(${ifc.axes()},${ifc.representation([ifc.box([1, 2, 3])])})`;
    const operator = ifc.add`IFCCARTESIANTRANSFORMATIONOPERATOR3D(${ifc.direction([-1, 0, 0])},$,${ifc.point([0, 0, 0])},$,$)`;
    return ifc.add`IFCMAPPEDITEM(${map},${operator})`;
  });
  expect(corners(bounds)).toEqual(near([-1, 0, 0, 0, 2, 3]));
});

describe('profiles', () => {
  const spandrel = 1 - PI / 4;
  test.each([
    ['IFCCIRCLEPROFILEDEF', '2.', 4 * PI],
    ['IFCCIRCLEHOLLOWPROFILEDEF', '2.,1.', 3 * PI],
    ['IFCELLIPSEPROFILEDEF', '2.,1.', 2 * PI],
    ['IFCROUNDEDRECTANGLEPROFILEDEF', '4.,2.,1.', 4 + PI],
    ['IFCRECTANGLEHOLLOWPROFILEDEF', '6.,4.,1.,$,1.', 16 - 4 * spandrel],
    ['IFCISHAPEPROFILEDEF', '6.,10.,1.,2.,1.,$,$', 30 + 4 * spandrel],
    ['IFCLSHAPEPROFILEDEF', '6.,4.,1.,2.,$,$', 9 + 4 * spandrel],
    ['IFCUSHAPEPROFILEDEF', '10.,4.,1.,2.,$,1.,$', 22 - 2 * spandrel],
    ['IFCCSHAPEPROFILEDEF', '10.,4.,1.,2.,$', 18],
    ['IFCTSHAPEPROFILEDEF', '6.,4.,1.,2.,$,$,$,$,$', 12],
  ])('an extruded %s has its area, and lies where web-ifc puts it', async (type, sizes, area) => {
    const { own, byWebIfc } = meshers((ifc) => {
      const position = ifc.add`IFCAXIS2PLACEMENT2D(${ifc.point([1, 2])},${ifc.direction([0, 1])})`;
      return ifc.extrusion(ifc.add`${type}(.AREA.,$,${position},${sizes})`, 2);
    });
    expect(volumeOf(own)).toEqual(within(0.004, 2 * area));
    const [ours, theirs] = [own, await byWebIfc()].map(({ points }) =>
      boxOfPoints(new Float64Array(points), IDENTITY),
    );
    expect(corners(ours)).toEqual(near(corners(theirs), 1));
  });

  test.each([
    ['IFCZSHAPEPROFILEDEF', '10.,4.,1.,2.,$,$', 22, 7],
    ['IFCUSHAPEPROFILEDEF', `10.,4.,1.,2.,$,$,${Math.atan(0.1)}`, 10 + 6 * 1.95, 4],
    ['IFCISHAPEPROFILEDEF', `6.,10.,1.,2.,$,$,${Math.atan(0.1)}`, 30, 6],
    ['IFCASYMMETRICISHAPEPROFILEDEF', '6.,10.,1.,2.,$,4.,1.,$,$,$,$,$', 23, 6],
    ['IFCTRAPEZIUMPROFILEDEF', '4.,2.,3.,1.', 9, 4],
    // The web, and two overhangs that thin from 2.05 to 1.9.
    ['IFCTSHAPEPROFILEDEF', `6.,4.,1.,2.,$,$,$,$,${Math.atan(0.1)}`, 6 + 3 * 1.975, 4],
    // Its inner faces meet at -2 / 1.1 on both axes.
    [
      'IFCLSHAPEPROFILEDEF',
      `6.,6.,1.,$,$,${Math.atan(0.1)}`,
      2 * (0.7 * (3 + 2 / 1.1) + ((3 + 2 / 1.1) * (0.3 + 0.2 / 1.1)) / 2) + (3 - 2 / 1.1) ** 2,
      6,
    ],
  ])('an extruded %s of %s has its area and its width', async (type, sizes, area, width) => {
    const { volume, bounds } = await measure((ifc) =>
      ifc.extrusion(ifc.add`${type}(.AREA.,$,$,${sizes})`, 1),
    );
    expect([volume, bounds.min[0], bounds.max[0]]).toEqual(near([area, -width / 2, width / 2], 5));
  });

  test.each([
    ['by angles', () => ['(IFCPARAMETERVALUE(0.))', `(IFCPARAMETERVALUE(${PI}))`, '.T.', '.PARAMETER.']],
    [
      'by points, backward',
      (ifc) => [`(${ifc.point([-1, 0])})`, `(${ifc.point([1, 0])})`, '.F.', '.CARTESIAN.'],
    ],
  ])('a circle that is trimmed %s closes a half disc', async (_, trims) => {
    const { volume, bounds } = await measure((ifc) => {
      const circle = ifc.add`IFCCIRCLE(${ifc.add`IFCAXIS2PLACEMENT2D(${ifc.point([0, 0])},$)`},1.)`;
      const curves = [
        ifc.add`IFCTRIMMEDCURVE(${circle},${trims(ifc).join()})`,
        ifc.add`IFCPOLYLINE(${[ifc.point([-1, 0]), ifc.point([1, 0])]})`,
      ];
      const segments = curves.map((curve) => ifc.add`IFCCOMPOSITECURVESEGMENT(.CONTINUOUS.,.T.,${curve})`);
      return ifc.extrusion(
        ifc.add`IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,${ifc.add`IFCCOMPOSITECURVE(${segments},.F.)`})`,
        1,
      );
    });
    expect(volume).toEqual(within(0.005, PI / 2));
    expect(corners(bounds)).toEqual(near([-1, 0, 0, 1, 1, 1], 2));
  });
});

describe('solids', () => {
  test('a bent pipe is closed, and has its bore', async () => {
    const { volume } = await measure((ifc) => {
      const points = ifc.add`IFCCARTESIANPOINTLIST3D(((0.,0.,0.),(2.,0.,0.),(3.,1.,0.),(2.,2.,0.),(2.,2.,3.)))`;
      const path = ifc.add`IFCINDEXEDPOLYCURVE(${points},(IFCLINEINDEX((1,2)),IFCARCINDEX((2,3,4)),IFCLINEINDEX((4,5))),.F.)`;
      return ifc.add`IFCSWEPTDISKSOLID(${path},0.05,0.03,$,$)`;
    });
    const sixteenGon = 8 * Math.sin(PI / 8);
    expect(volume).toEqual(within(0.002, sixteenGon * (0.05 ** 2 - 0.03 ** 2) * (5 + PI)));
  });

  const line = (ifc, ...points) => ifc.add`IFCPOLYLINE(${points.map((point) => ifc.point(point))})`;
  test.each([
    [
      'a centre line',
      (ifc) =>
        ifc.extrusion(ifc.add`IFCCENTERLINEPROFILEDEF(.AREA.,$,${line(ifc, [0, 0], [2, 0], [2, 2])},0.2)`, 1),
      10,
    ],
    [
      'an open profile',
      (ifc) =>
        ifc.extrusion(ifc.add`IFCARBITRARYOPENPROFILEDEF(.CURVE.,$,${line(ifc, [0, 0], [2, 0], [2, 2])})`, 1),
      4,
    ],
    [
      'a filleted bar',
      (ifc) =>
        ifc.add`IFCSWEPTDISKSOLIDPOLYGONAL(${line(ifc, [0, 0, 0], [2, 0, 0], [2, 2, 0])},0.01,$,$,$,1.)`,
      0.02 * PI * (2 + PI / 2),
    ],
    [
      'a rational spline',
      (ifc) => {
        const points = [
          [1, 0],
          [1, 1],
          [0, 1],
        ].map((point) => ifc.point(point));
        const arc = ifc.add`IFCRATIONALBSPLINECURVEWITHKNOTS(2,${points},.UNSPECIFIED.,.F.,.F.,(3,3),(0.,1.),.UNSPECIFIED.,${[1, Math.SQRT1_2, 1]})`;
        return ifc.extrusion(ifc.add`IFCARBITRARYOPENPROFILEDEF(.CURVE.,$,${arc})`, 1);
      },
      PI / 2,
    ],
  ])('%s is swept to its true area', async (_, make, area) => {
    expect((await measure(make)).area).toEqual(within(0.01, area));
  });

  test.each([
    ['cylindrical', (ifc, axes) => ifc.add`IFCCYLINDRICALSURFACE(${axes},1.)`],
    [
      'extruded',
      (ifc, axes) => {
        const circle = ifc.add`IFCCIRCLE(${ifc.add`IFCAXIS2PLACEMENT2D(${ifc.point([0, 0])},$)`},1.)`;
        return ifc.add`IFCSURFACEOFLINEAREXTRUSION(${ifc.add`IFCARBITRARYOPENPROFILEDEF(.CURVE.,$,${circle})`},${axes},${ifc.direction([0, 0, 1])},2.)`;
      },
    ],
    [
      'revolved',
      (ifc, axes) => {
        const profile = ifc.add`IFCARBITRARYOPENPROFILEDEF(.CURVE.,$,${line(ifc, [1, 0, 0], [1, 0, 2])})`;
        return ifc.add`IFCSURFACEOFREVOLUTION(${profile},${axes},${ifc.add`IFCAXIS1PLACEMENT(${ifc.point([0, 0, 0])},$)`})`;
      },
    ],
  ])('an advanced B-rep with a %s wall is meshed directly', (_, wall) => {
    const { own } = meshers((ifc) => {
      const { add } = ifc;
      const axesAt = (x) => ifc.axes({ at: [x, 3, 0], axis: [1, 0, 0], towardX: [0, 1, 0] });
      const [near, far] = [5, 7].map((x) => {
        const vertex = add`IFCVERTEXPOINT(${ifc.point([x, 4, 0])})`;
        return add`IFCEDGECURVE(${vertex},${vertex},${add`IFCCIRCLE(${axesAt(x)},1.)`},.T.)`;
      });
      const bound = (edge, sense) =>
        add`IFCFACEBOUND(${add`IFCEDGELOOP((${add`IFCORIENTEDEDGE(*,*,${edge},${sense})`}))`},.T.)`;
      const faces = [
        add`IFCADVANCEDFACE(${[bound(near, true), bound(far, false)]},${wall(ifc, axesAt(5))},.T.)`,
        add`IFCADVANCEDFACE(${[bound(near, false)]},${add`IFCPLANE(${axesAt(5)})`},.F.)`,
        add`IFCADVANCEDFACE(${[bound(far, true)]},${add`IFCPLANE(${axesAt(7)})`},.T.)`,
      ];
      return add`IFCADVANCEDBREP(${add`IFCCLOSEDSHELL(${faces})`})`;
    });
    expect(volumeOf(own)).toEqual(within(0.01, 2 * PI));
    expect(corners(boxOfPoints(new Float64Array(own.points), IDENTITY))).toEqual(
      near([5, 2, -1, 7, 4, 1], 2),
    );
  });

  test('a face set follows its PnIndex, and its unused points take no room', async () => {
    const { volume, bounds } = await measure((ifc) => {
      const points = ifc.add`IFCCARTESIANPOINTLIST3D(((99.,99.,99.),(0.,0.,0.),(1.,0.,0.),(0.,2.,0.),(0.,0.,3.)))`;
      return ifc.add`IFCTRIANGULATEDFACESET(${points},$,.T.,((1,3,2),(1,2,4),(2,3,4),(3,1,4)),(2,3,4,5))`;
    });
    expect([volume, ...corners(bounds)]).toEqual(near([1, 0, 0, 0, 1, 2, 3]));
  });

  test('a surface model whose faces look either way still has a volume', async () => {
    const { volume } = await measure((ifc) => {
      // prettier-ignore
      const shell = ifc.shell([[0, 0, 0], [1, 0, 0], [0, 2, 0], [0, 0, 3]], [[0, 1, 2], [0, 1, 3], [1, 2, 3], [0, 2, 3]]);
      return ifc.add`IFCSHELLBASEDSURFACEMODEL((${shell}))`;
    });
    expect(volume).toBeCloseTo(1, 6);
  });

  test.each([
    ['m', 1],
    ['mm', 0.001],
    ['foot', 0.3048],
  ])('web-ifc unites two solids, in %s', async (unit, metres) => {
    const { volume, bounds } = await measure(turnedRing, unit);
    expect(volume / metres ** 3).toEqual(within(0.03, 3 * PI));
    expect(corners(bounds).map((value) => value / metres)).toEqual(near([-2, 0, -2, 2, 1, 2], 1));
  });

  test('a column is shaded round, with edges at its ends alone, and a box is shaded flat', async () => {
    const model = await openIfc(
      ifcOf((ifc) => {
        ifc.product('IFCCOLUMN', 'Round', {
          items: [ifc.extrusion(ifc.add`IFCCIRCLEPROFILEDEF(.AREA.,$,$,0.1)`, 3)],
        });
        ifc.product('IFCCOLUMN', 'Square', { items: [ifc.box([1, 1, 3])] });
      }),
    );
    const [round, square] = ['Round', 'Square'].map((name) => definitionOf(model, idOf(model, name)));
    expect([new Set(round.mesh.normals).size, round.edges.length / 2]).toEqual([20 + 2, 2 * 20]);
    expect([new Set(square.mesh.normals).size, square.edges.length / 2]).toEqual([6, 12]);
  });
});

describe('cuts', () => {
  test.each([1, 2, 3, 4, 5, 6])(
    'boxes that touch and overlap leave what a count of cells leaves (seed %d)',
    (seed) => {
      const { next: random } = seededRandom(seed);
      const whole = (count) => Math.floor(random() * count);
      for (let round = 0; round < 20; round++) {
        const boxes = Array.from({ length: 1 + whole(5) }, () => ({
          at: [0, 0, 0].map(() => whole(5) - 1),
          size: [0, 0, 0].map(() => 1 + whole(3)),
        }));
        // The whole arrangement is turned, so that faces which coincide do so only to within rounding.
        const angle = random() * PI;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        const turned = ([x, y, z]) => ({
          at: [x * cos - y * sin, x * sin + y * cos, z],
          towardX: [cos, sin, 0],
        });
        const { own } = meshers((ifc) =>
          boxes.reduce(
            (solid, { at, size }) =>
              ifc.add`IFCBOOLEANRESULT(.DIFFERENCE.,${solid},${ifc.box(size, turned(at))})`,
            ifc.box([4, 4, 4], turned([0, 0, 0])),
          ),
        );
        const cells = Array.from({ length: 64 }, (_, at) => [at & 3, (at >> 2) & 3, at >> 4]).filter(
          (cell) =>
            !boxes.some(({ at, size }) =>
              cell.every((value, axis) => value >= at[axis] && value < at[axis] + size[axis]),
            ),
        );
        expect(volumeOf(own)).toBeCloseTo(cells.length, 6);
      }
    },
  );

  test.each([
    ['IFCHALFSPACESOLID', '.F.', 8],
    ['IFCHALFSPACESOLID', '.T.', 16],
    ['IFCPOLYGONALBOUNDEDHALFSPACE', '.F.', 22],
  ])('an %s with the flag %s takes its side of the plane', (type, flag, volume) => {
    const { own } = meshers((ifc) => {
      // prettier-ignore
      const bounds = type.includes('BOUNDED') ? `,${ifc.axes()},${ifc.polyline([[-1, -1], [1, -1], [1, 1], [-1, 1]])}` : '';
      const half = ifc.add`${type}(${ifc.add`IFCPLANE(${ifc.axes({ at: [0, 0, 1] })})`},${flag}${bounds})`;
      return ifc.add`IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,${ifc.box([4, 2, 3])},${half})`;
    });
    expect(volumeOf(own)).toBeCloseTo(volume, 6);
  });

  test('openings are cut from a wall 6,000 km out, which stays closed and shows no seams', async () => {
    const [x, y] = [6_000_000.123, 400_000.456];
    const model = await openIfc(
      ifcOf((ifc) => {
        const wall = ifc.product('IFCWALL', 'Wall', { items: [facetedBox(ifc, [x, y, 0], [5, 0.2, 3])] });
        ifc.opening(wall, [ifc.box([1, 0.2, 2])], { at: [x + 1, y, 0] });
        ifc.opening(wall, [ifc.mapped(ifc.map([ifc.box([1, 1, 1])]), [3, -0.5, 1])], { at: [x, y, 0] });
      }),
    );
    const { volume, bounds } = totalsOf(model);
    expect([volume, ...corners(bounds)]).toEqual(near([12 * 0.2, x, y, 0, x + 5, y + 0.2, 3], 5));
    const { edges, mesh } = definitionOf(model, idOf(model, 'Wall'));
    const ends = [...edges].map((vertex) => [...mesh.positions.subarray(vertex * 3, vertex * 3 + 3)]);
    const drawn = ends.reduce(
      (sum, end, at) =>
        sum + (at % 2) * Math.hypot(...end.map((value, axis) => value - ends.at(at - 1)[axis])),
      0,
    );
    expect(drawn).toBeCloseTo(2 * (20 + 4) + 12 * 0.2, 4);
  });

  /** A plate with a square of holes, each a unit wide. */
  const perforated = (across) =>
    ifcOf((ifc) => {
      const steps = Array.from({ length: across }, (_, at) => 2 * at + 1);
      const hole = ifc.map([ifc.box([1, 1, 3])]);
      const row = ifc.map(steps.map((x) => ifc.mapped(hole, [x, 0, -1])));
      const plate = ifc.product('IFCSLAB', 'Plate', {
        items: [ifc.box([2 * across + 1, 2 * across + 1, 1])],
      });
      ifc.opening(
        plate,
        steps.map((y) => ifc.mapped(row, [0, y, 0])),
      );
    });

  test('hundreds of holes are cut from a plate', async () => {
    expect(totalsOf(await openIfc(perforated(15))).volume).toBeCloseTo(31 ** 2 - 15 ** 2, 3);
  });

  test('an opening of over 10,000 pieces is left uncut, with a warning', async () => {
    const model = await openIfc(perforated(101));
    expect(model.warnings).toEqual([expect.stringMatching(/Plate.*too many pieces to cut/)]);
    expect(totalsOf(model)).toMatchObject({ triangles: 12, volume: null });
  });

  test('an opening that is only for reference is shown, and cuts nothing', async () => {
    const text = ifcOf((ifc) => {
      ifc.opening(ifc.product('IFCWALL', 'Wall', { items: [ifc.box([2, 2, 2])] }), [ifc.box([1, 1, 1])]);
      const last = ifc.records.findLastIndex((record) => record.includes("'Body'"));
      ifc.records[last] = ifc.records[last].replace('Body', 'Reference');
    });
    const model = await openIfc(text);
    expect([totalsOf(model).volume, totalsOf(model, [idOf(model, 'Opening')]).volume]).toEqual(near([8, 1]));
  });

  test('web-ifc cuts an opening from a solid that only it can mesh', async () => {
    const model = await openIfc(
      ifcOf((ifc) => {
        const ring = ifc.product('IFCWALL', 'Ring', { items: [turnedRing(ifc)], at: [10, 0, 0] });
        ifc.opening(ring, [ifc.box([6, 3, 3])], { at: [13, 2, 0], towardX: [-1, 0, 0] });
      }),
    );
    expect(model.warnings).toEqual([]);
    expect(corners(totalsOf(model).bounds)).toEqual(near([8, 0, -2, 12, 1, 0], 1));
  });
});

describe('instances and placements', () => {
  test('a mapped shape, and one that is written out each time, are each stored once', async () => {
    const model = await openIfc(
      ifcOf((ifc) => {
        const map = ifc.map([ifc.box([1, 1, 1]), ifc.box([1, 1, 1], { at: [0, 0, 2] })]);
        for (let at = 0; at < 5; at++) {
          ifc.product('IFCFURNITURE', 'Mapped', { items: [ifc.mapped(map, [at, 0, 0])] });
          ifc.product('IFCBEAM', 'Copied', { items: [facetedBox(ifc, [at * 1.1, 7, 0], [1, 2, 3])] });
        }
      }),
    );
    expect(model.definitions).toHaveLength(2);
    const { occurrences, volume, bounds } = totalsOf(model);
    expect([occurrences, volume, ...corners(bounds)]).toEqual(near([10, 40, 0, 0, 0, 5.4, 9, 3], 5));
  });

  test('a map may be mirrored and stretched, within another', async () => {
    const { volume, bounds } = await measure((ifc) => {
      const [x, y, z] = [
        [-1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ].map((along) => ifc.direction(along));
      const target = ifc.add`IFCCARTESIANTRANSFORMATIONOPERATOR3DNONUNIFORM(${x},${y},${ifc.point([0, 0, 0])},2.,${z},3.,4.)`;
      return ifc.mapped(
        ifc.map([ifc.add`IFCMAPPEDITEM(${ifc.map([ifc.box([1, 1, 1])])},${target})`]),
        [0, 0, 1],
      );
    });
    expect([volume, ...corners(bounds)]).toEqual(near([24, -2, 0, 1, 0, 3, 5]));
  });

  test('a column stands where two axes of a grid cross', async () => {
    const text = ifcOf((ifc) => {
      // prettier-ignore
      const [u, v] = [[[0, 3], [9, 3]], [[4, 0], [4, 9]]].map((ends) =>
        ifc.add`IFCGRIDAXIS('A',${ifc.add`IFCPOLYLINE(${ends.map((end) => ifc.point(end))})`},.T.)`);
      ifc.product('IFCGRID', 'Grid', { at: [100, 0, 0], rest: `(${u}),(${v}),$,$` });
      const placement = ifc.add`IFCGRIDPLACEMENT(${ifc.add`IFCVIRTUALGRIDINTERSECTION((${u},${v}),(0.5,0.,2.))`},$)`;
      const shape = ifc.add`IFCPRODUCTDEFINITIONSHAPE($,$,(${ifc.representation([ifc.box([1, 1, 1])])}))`;
      ifc.root('IFCCOLUMN', 'Column', `$,${placement},${shape},$,$`);
    });
    expect(totalsOf(await openIfc(text)).bounds.min).toEqual(near([104, 3.5, 2]));
  });
});

test('an item’s style outranks its material’s colour, which outranks its class’s', async () => {
  const model = await openIfc(
    ifcOf((ifc) => {
      const painted = ifc.box([1, 1, 1]);
      ifc.paint(painted, [1, 0, 0], 0.25);
      const brick = ifc.add`IFCMATERIAL('Brick',$,$)`;
      const look = ifc.add`IFCSTYLEDREPRESENTATION(${ifc.context},$,$,(${ifc.paint('$', [0, 1, 0])}))`;
      ifc.add`IFCMATERIALDEFINITIONREPRESENTATION($,$,(${look}),${brick})`;
      ifc.relate(
        'ASSOCIATESMATERIAL',
        [ifc.product('IFCWALL', 'Wall', { items: [painted, ifc.box([2, 2, 2])] })],
        brick,
      );
      ifc.product('IFCWINDOW', 'Window', { items: [ifc.box([1, 1, 1])] });
    }),
  );
  const looksOf = (name) =>
    definitionOf(model, idOf(model, name)).mesh.groups.map(({ material }) => model.materials[material]);
  expect(looksOf('Wall')).toMatchObject([
    { color: [1, 0, 0, 0.75], alphaMode: 'blend' },
    { color: [0, 1, 0, 1], alphaMode: 'opaque' },
  ]);
  expect(looksOf('Window')).toMatchObject([{ alphaMode: 'blend' }]);
});
