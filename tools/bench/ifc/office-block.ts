/**
 * An IFC building of any size, with the mix that design programs export: walls with openings, no two alike;
 * mapped doors, windows and desks; steel; faceted fittings; a few turned solids; and properties on everything.
 */

import { IfcWriter } from '../../ifc/writer';
import { real, type Point, type Ref } from '../../step/writer';
import { between, seededRandom, type Random } from '../random';

const SEED = 5;
const ROOMS_PER_SIDE = 16;
/** One room in this many has a solid of revolution. */
const TURNED_EVERY = 8;
const FITTING = { sides: 16, rings: 6 };

// Millimetres.
const ROOM_PITCH = 5000;
const STOREY_HEIGHT = 3200;
const WALL = 200;

interface Catalogue {
  readonly window: Ref;
  readonly door: Ref;
  readonly desk: Ref;
}

export function officeBlock(bytes: number): string {
  const ifc = new IfcWriter('mm');
  const random = seededRandom(SEED);
  const catalogue = writeCatalogue(ifc);
  let [storey, written] = [ifc.storey, 0];
  for (let room = 0; written < bytes; room++) {
    const from = ifc.records.length;
    const [level, place] = [Math.floor(room / ROOMS_PER_SIDE ** 2), room % ROOMS_PER_SIDE ** 2];
    if (level > 0 && place === 0) {
      const rest = `$,.ELEMENT.,${real(level * STOREY_HEIGHT)}`;
      storey = ifc.product('IFCBUILDINGSTOREY', `Level ${level}`, { partOf: ifc.building, rest });
    }
    const [x, y] = [place % ROOMS_PER_SIDE, Math.floor(place / ROOMS_PER_SIDE)];
    writeRoom(ifc, catalogue, random, {
      room,
      storey,
      at: [x * ROOM_PITCH, y * ROOM_PITCH, level * STOREY_HEIGHT],
    });
    written += ifc.records.slice(from).reduce((sum, record) => sum + record.length + 1, 0);
  }
  return ifc.text();
}

function writeCatalogue(ifc: IfcWriter): Catalogue {
  const pane = ifc.box([1100, 20, 1100], { at: [50, 90, 50] });
  ifc.paint(pane, [0.6, 0.8, 0.9], 0.6);
  const frame = [0, 1150].flatMap((offset) => [
    ifc.box([50, 80, 1100], { at: [offset, 60, 50] }),
    ifc.box([1200, 80, 50], { at: [0, 60, offset] }),
  ]);
  const legs = [0, 1, 2, 3].map((leg) =>
    ifc.box([50, 50, 700], { at: [(leg % 2) * 1550, (leg >> 1) * 750, 0] }),
  );
  return {
    window: ifc.map([pane, ...frame]),
    door: ifc.map([ifc.box([900, 40, 2100], { at: [0, 80, 0] })]),
    desk: ifc.map([ifc.box([1600, 800, 30], { at: [0, 0, 700] }), ...legs]),
  };
}

function writeRoom(
  ifc: IfcWriter,
  catalogue: Catalogue,
  random: Random,
  { room, storey, at }: { room: number; storey: Ref; at: Point },
): void {
  const size = (low: number, high: number): number => Math.round(between(random, low, high));
  const near = (x: number, y: number, z: number): Point => [at[0] + x, at[1] + y, at[2] + z];
  function element(type: string, item: Ref, where: Point, rest = '$,$', towardX?: Point): Ref {
    const name = `${type.slice(3).toLowerCase()} ${room}`;
    const product = ifc.product(type, name, { items: [item], at: where, towardX, within: storey, rest });
    const common = {
      Reference: `IFCIDENTIFIER('${name}')`,
      IsExternal: 'IFCBOOLEAN(.F.)',
      FireRating: "IFCLABEL('60')",
    };
    const sizes = ['Length', 'Width', 'Height', 'Offset'].map((key) => [
      key,
      `IFCLENGTHMEASURE(${real(size(1, 5000))})`,
    ]);
    ifc.propertySet('Common', common, product);
    ifc.propertySet('Dimensions', Object.fromEntries(sizes), product);
    return product;
  }

  const height = STOREY_HEIGHT - WALL;
  element('IFCSLAB', ifc.box([ROOM_PITCH, ROOM_PITCH, WALL]), near(0, 0, -WALL));
  const [windowAt, doorAt] = [near(size(500, 3000), 0, 900), near(0, size(1300, 3300), 0)];
  const front = element('IFCWALL', ifc.box([size(4500, 4800), WALL, height]), at);
  ifc.opening(front, [ifc.box([1200, WALL, 1200])], { at: windowAt });
  element('IFCWINDOW', ifc.mapped(catalogue.window), windowAt, '$,1200.,1200.,$,$,$');
  const side = element(
    'IFCWALL',
    ifc.box([size(4400, 4700), WALL, height]),
    near(0, WALL, 0),
    '$,$',
    [0, 1, 0],
  );
  ifc.opening(side, [ifc.box([900, WALL, 2100])], { at: doorAt, towardX: [0, 1, 0] });
  element('IFCDOOR', ifc.mapped(catalogue.door), doorAt, '$,2100.,900.,$,$,$', [0, 1, 0]);
  element('IFCFURNITURE', ifc.mapped(catalogue.desk), near(size(600, 2500), size(600, 2500), 0));
  const section = ifc.add`IFCISHAPEPROFILEDEF(.AREA.,$,$,200.,200.,9.,15.,$,$,$)`;
  element('IFCCOLUMN', ifc.extrusion(section, height), near(4400, 4400, 0));
  element('IFCDUCTFITTING', fitting(ifc, random), near(size(1000, 4000), size(1000, 4000), 2300));
  if (room % TURNED_EVERY === 0) element('IFCTANK', tank(ifc, size(200, 400)), near(3500, 3500, 300));
}

/** A transition between ducts, as a B-rep of quadrilaterals. */
function fitting(ifc: IfcWriter, random: Random): Ref {
  const { sides, rings } = FITTING;
  const ring = (level: number): number[] => Array.from({ length: sides }, (_, side) => level * sides + side);
  const levels = Array.from({ length: rings }, (_, level) => level);
  const corners = levels.flatMap((level) => {
    const radius = between(random, 200, 220);
    return ring(0).map((side): Point => {
      const angle = (2 * Math.PI * side) / sides;
      return [radius * Math.cos(angle), radius * Math.sin(angle), level * 120];
    });
  });
  const walls = levels.slice(1).flatMap((level) =>
    ring(level).map((corner, side) => {
      const next = level * sides + ((side + 1) % sides);
      return [corner - sides, next - sides, next, corner];
    }),
  );
  return ifc.add`IFCFACETEDBREP(${ifc.shell(corners, [ring(0).reverse(), ...walls, ring(rings - 1)])})`;
}

function tank(ifc: IfcWriter, radius: number): Ref {
  const { add } = ifc;
  // prettier-ignore
  const outline = ifc.polyline([[50, 0], [radius, 0], [radius, 600], [50, 600]]);
  const axis = add`IFCAXIS1PLACEMENT(${ifc.point([0, 0, 0])},${ifc.direction([0, 1, 0])})`;
  return add`IFCREVOLVEDAREASOLID(${add`IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,${outline})`},${ifc.axes()},${axis},${2 * Math.PI})`;
}
