import { messageOf } from '../../import-error';
import { isPastLimit } from '../../limits';
import { BrokenEntity, type Value } from '../../step/part21/parser';
import { asNumbers } from '../../step/part21/values';
import { halfSpaceNear } from '../cut/half-spaces';
import { subtract } from '../cut/subtract';
import type { IfcFile } from '../file/ifc-file';
import { asReferences } from '../file/values';
import { meshCurvedShells } from './advanced-brep';
import { curvePoints } from './curves';
import { extrude, readExtrusion } from './extrusions';
import { FacetedReader } from './faceted';
import { addPoint, emptyFacets, joined, transformed, Unsupported, type Facets } from './facets';
import { readAxes } from './frames';
import { orient } from './mending';
import { isBoolean, type Piece } from './pieces';
import { readRevolution } from './revolutions';
import type { Styles } from './styles';
import { readTube } from './tubes';

/** An item, less the openings that are cut from it. Those are placed in the item's own coordinates. */
export interface Solid {
  readonly item: number;
  readonly cutters: readonly Piece[];
}

const CURVE = /^IFC(POLYLINE|LINE|CIRCLE|ELLIPSE|\w*CURVE(WITHKNOTS)?|GEOMETRIC(CURVE)?SET)$/;
const NOT_DRAWN = /^IFC(TEXTLITERAL|ANNOTATION|CARTESIANPOINT|POINT|AXIS|BOUNDINGBOX|LIGHTSOURCE|STYLEDITEM)/;
/** Operands may be results in turn, but not this deeply on the side that cuts. */
const DEEPEST_OPERAND = 16;

/** Meshes the common kinds of item directly. */
export class ItemMesher {
  readonly #faceted: FacetedReader;
  /** Null after an item's first use. Most are used once, so only a second use is kept. */
  readonly #meshed = new Map<number, Facets | null>();

  constructor(
    private readonly ifc: IfcFile,
    private readonly styles: Styles,
  ) {
    this.#faceted = new FacetedReader(ifc.file, styles);
  }

  /** Null for what is left to web-ifc. */
  mesh({ item, cutters }: Solid): Facets | null {
    try {
      const whole = this.#item(item, 0);
      if (cutters.length === 0 || whole.triangles.length === 0) return whole;
      const tools = cutters.map((cutter) => transformed(this.#item(cutter.item, 0), cutter.placement));
      return subtract(whole, tools, this.ifc.metres);
    } catch (error) {
      if (isPastLimit(error)) throw error;
      // Whatever else has gone wrong with one solid, web-ifc may yet make it.
      if (!(error instanceof BrokenEntity)) return null;
      const uncut = cutters.length > 0 ? this.mesh({ item, cutters: [] }) : null;
      return { ...(uncut ?? emptyFacets()), fault: messageOf(error) };
    }
  }

  #item(id: number, depth: number): Facets {
    const facets = this.#meshed.get(id) ?? this.#read(id, depth);
    this.#meshed.set(id, this.#meshed.has(id) ? facets : null);
    return facets;
  }

  #read(id: number, depth: number): Facets {
    const { file, metres } = this.ifc;
    const type = file.typeOf(id);
    if (depth > DEEPEST_OPERAND) throw new BrokenEntity(`solid #${id} is defined by itself`);
    switch (type) {
      case 'IFCEXTRUDEDAREASOLID':
      case 'IFCSURFACEOFLINEAREXTRUSION':
        return readExtrusion(this.ifc, id);
      case 'IFCREVOLVEDAREASOLID':
      case 'IFCREVOLVEDAREASOLIDTAPERED':
        return readRevolution(this.ifc, id);
      case 'IFCSWEPTDISKSOLID':
      case 'IFCSWEPTDISKSOLIDPOLYGONAL':
        return readTube(this.ifc, id);
      case 'IFCTRIANGULATEDFACESET':
      case 'IFCTRIANGULATEDIRREGULARNETWORK':
      case 'IFCPOLYGONALFACESET':
        return this.#faceted.faceSet(id);
      case 'IFCFACETEDBREP':
      case 'IFCFACETEDBREPWITHVOIDS':
      case 'IFCADVANCEDBREP':
      case 'IFCADVANCEDBREPWITHVOIDS':
      case 'IFCSHELLBASEDSURFACEMODEL':
      case 'IFCFACEBASEDSURFACEMODEL':
        return this.#shells(file.fields(id).flatMap(asReferences), type.includes('BREP'));
      case 'IFCBOOLEANRESULT':
      case 'IFCBOOLEANCLIPPINGRESULT':
        return this.#difference(id, depth + 1);
      case 'IFCCSGSOLID':
        return this.#item(file.fields(id)[0] as number, depth + 1);
      case 'IFCBLOCK': {
        const [position, ...sizes] = file.fields(id);
        const [x, y, z] = asNumbers(sizes);
        // prettier-ignore
        return transformed(extrude([[[[0, 0, 0], [x, 0, 0], [x, y, 0], [0, y, 0]]]], [0, 0, z], metres), readAxes(file, position));
      }
      default:
        if (CURVE.test(type))
          return this.#lines(type.endsWith('SET') ? asReferences(file.fields(id)[0]) : [id]);
        if (NOT_DRAWN.test(type)) return emptyFacets();
        throw new Unsupported();
    }
  }

  #shells(shells: readonly number[], isSolid: boolean): Facets {
    try {
      const each = shells.map((shell) => this.#faceted.shell(shell));
      return joined(isSolid ? each : each.map(orient));
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      return meshCurvedShells(this.ifc, this.styles, shells, isSolid);
    }
  }

  /** A chain of differences is cut all at once. */
  #difference(id: number, depth: number): Facets {
    const { file, metres } = this.ifc;
    const tools = new Map<Value, number>();
    let base: Value = id;
    while (isBoolean(file, base)) {
      if (tools.has(base)) throw new BrokenEntity(`solid #${id} is defined by itself`);
      const [operator, first, second]: Value[] = file.fields(base);
      if (operator !== 'DIFFERENCE') throw new Unsupported();
      tools.set(base, second as number);
      base = first;
    }
    const whole = this.#item(base as number, depth);
    const cutters = [...tools.values()].map((tool) =>
      file.typeOf(tool).includes('HALFSPACE')
        ? halfSpaceNear(this.ifc, tool, whole)
        : this.#item(tool, depth),
    );
    return subtract(whole, cutters, metres);
  }

  /** Curves only hint at a shape, so those that cannot be followed are passed over. */
  #lines(curves: readonly number[]): Facets {
    const facets = emptyFacets();
    for (const curve of curves) {
      try {
        const numbers = curvePoints(this.ifc, curve).map((point) => addPoint(facets, point));
        for (let at = 1; at < numbers.length; at++) facets.lines.push(numbers[at - 1], numbers[at]);
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
      }
    }
    return facets;
  }
}
