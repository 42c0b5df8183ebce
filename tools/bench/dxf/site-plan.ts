import { between, seededRandom, type Random } from '../random';

const LAYERS = ['Walls', 'Pipes', 'Cables', 'Steel', 'Grid', 'Notes'];
/** Each entity has this much room, so that a small plan and a large one are equally dense. */
const SPACING = 40;
/** Survey coordinates, which float32 cannot hold. */
const ORIGIN = [3_220_000, 540_000];

const groups = (...pairs: (string | number)[]): string => `${pairs.join('\n')}\n`;
const number = (value: number): string => value.toFixed(6);
const point = (code: number, x: number, y: number): string =>
  groups(code, number(x), code + 10, number(y), code + 20, '0.0');

/** Its type, its subclass and its own groups: mostly lines, as in real drawings. */
function entityAt(random: Random, x: number, y: number, serial: number): [string, string, string] {
  const near = (code: number): string =>
    point(code, x + between(random, -60, 60), y + between(random, -60, 60));
  const radius = groups(40, number(between(random, 3, 25)));
  const share = random();
  if (share < 0.3) return ['LINE', 'Line', point(10, x, y) + near(11)];
  if (share < 0.6) {
    const reach = between(random, -80, 80);
    return [
      'LINE',
      'Line',
      point(10, x, y) + (share < 0.45 ? point(11, x + reach, y) : point(11, x, y + reach)),
    ];
  }
  if (share < 0.73) {
    const angles = groups(100, 'AcDbArc', 50, number(random() * 360), 51, number(random() * 360));
    return ['ARC', 'Circle', point(10, x, y) + radius + angles];
  }
  if (share < 0.83) return ['CIRCLE', 'Circle', point(10, x, y) + radius];
  if (share < 0.95) {
    const [width, height] = [between(random, 10, 50), between(random, 10, 50)];
    const corner = (dx: number, dy: number): string => groups(10, number(x + dx), 20, number(y + dy));
    const corners =
      corner(0, 0) + corner(width, 0) + groups(42, 0.4) + corner(width, height) + corner(0, height);
    return ['LWPOLYLINE', 'Polyline', groups(90, 4, 70, 1) + corners];
  }
  if (share < 0.98) return ['TEXT', 'Text', point(10, x, y) + groups(40, 6, 1, `P-${serial}`)];
  return [
    'INSERT',
    'BlockReference',
    groups(2, 'Valve') + point(10, x, y) + groups(50, number(random() * 360)),
  ];
}

/** The text of a DXF file with that many entities, spread evenly over a 4 : 3 rectangle. */
export function sitePlan(count: number): string {
  const random = seededRandom(7);
  const height = SPACING * Math.sqrt(count * 0.75);
  const entities = Array.from({ length: count }, (_, serial) => {
    const [x, y] = [ORIGIN[0] + (random() * height * 4) / 3, ORIGIN[1] + random() * height];
    const [type, subclass, own] = entityAt(random, x, y, serial);
    const layer = LAYERS[Math.floor(random() * LAYERS.length)];
    return (
      groups(
        0,
        type,
        5,
        (serial + 256).toString(16).toUpperCase(),
        100,
        'AcDbEntity',
        8,
        layer,
        100,
        `AcDb${subclass}`,
      ) + own
    );
  });
  const side = (fromX: number, fromY: number, toX: number, toY: number): string =>
    groups(0, 'LINE', 8, 0) + point(10, fromX, fromY) + point(11, toX, toY);
  const valve = side(-8, -5, 8, 5) + side(8, 5, 8, -5) + side(8, -5, -8, 5) + side(-8, 5, -8, -5);
  const layers = LAYERS.map((name, at) => groups(0, 'LAYER', 2, name, 70, 0, 62, at + 1));
  const section = (name: string, body: string): string =>
    groups(0, 'SECTION', 2, name) + body + groups(0, 'ENDSEC');
  return (
    section('HEADER', groups(9, '$ACADVER', 1, 'AC1027', 9, '$INSUNITS', 70, 6)) +
    section(
      'TABLES',
      groups(0, 'TABLE', 2, 'LAYER', 70, LAYERS.length) + layers.join('') + groups(0, 'ENDTAB'),
    ) +
    section(
      'BLOCKS',
      groups(0, 'BLOCK', 8, 0, 2, 'Valve', 70, 0) + point(10, 0, 0) + valve + groups(0, 'ENDBLK'),
    ) +
    section('ENTITIES', entities.join('')) +
    groups(0, 'EOF')
  );
}
