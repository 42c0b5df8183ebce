import { packNormal } from '../../geometry/mesh/packed-normal';
import type { ElementKind } from '../../model/mesh';
import { checkLimit } from '../limits';
import { NumberList } from '../../model/number-list';
import { keywordOf, TextScanner } from '../mesh/text-scanner';

const SLASH = 47;
const [V, VT, VN, F, FO, L, P, O, G, S, USEMTL, MTLLIB] = 'v vt vn f fo l p o g s usemtl mtllib'
  .split(' ')
  .map(keywordOf);
const FREE_FORM = new Set(['curv', 'surf'].map(keywordOf));
/** These say how to render, or only serve curves and surfaces. */
const HARMLESS = new Set(
  'vp cstype deg bmat step curv2 parm trim hole scrv sp end con mg bevel c_interp d_interp lod usemap maplib shadow_obj trace_obj ctech stech'
    .split(' ')
    .map(keywordOf),
);
const BYTES_A_REPORT = 1 << 22;

/** Statements, from `first` up to `end`, that follow each other with nothing changed between them. */
export interface Run {
  readonly kind: ElementKind;
  readonly material: string;
  readonly smoothingGroup: number;
  readonly first: number;
  end: number;
}

/** The lists of an OBJ file, as it gives them. Indices count from 1, and 0 is none. */
export class Statements {
  readonly coordinates = new NumberList(Float64Array);
  /** Three a vertex, as written, and -1 for none. Empty if no vertex has a colour. */
  readonly colors = new NumberList(Float32Array);
  readonly uvs = new NumberList(Float32Array);
  readonly normals = new NumberList(Uint32Array);
  readonly cornerVertices = new NumberList(Uint32Array);
  readonly cornerUvs = new NumberList(Uint32Array);
  readonly cornerNormals = new NumberList(Uint32Array);
  /** Per face, line or point statement, where its corners start; a last entry closes the list. */
  readonly starts = new NumberList(Uint32Array);
  /** By object, then by group. '' stands for no name. An object may be empty, but no group is. */
  readonly objects = new Map<string, Map<string, Run[]>>();
  readonly libraries: string[] = [];
  freeForms = 0;
  /** The first line that is no statement of the format. */
  unknownLine: string | null = null;
  readonly #scanner: TextScanner;
  #object = '';
  #group = '';
  #material = '';
  #smoothingGroup = 0;
  #run: Run | null = null;

  constructor(bytes: Uint8Array, progress: (done: number) => void) {
    const scanner = (this.#scanner = new TextScanner(bytes));
    this.starts.push(0);
    while (scanner.findWord()) {
      this.#readUpTo(scanner.at + BYTES_A_REPORT);
      checkLimit('stored vertices', this.coordinates.length / 3);
      progress(scanner.at / bytes.length);
    }
  }

  get hasElements(): boolean {
    return this.starts.length > 1;
  }

  #readUpTo(limit: number): void {
    const scanner = this.#scanner;
    while (scanner.at < limit && scanner.findWord()) {
      const start = scanner.at;
      if (scanner.findWordOnLine()) {
        const keyword = scanner.keyword();
        if (keyword === V) this.#readVertex();
        else if (keyword === F || keyword === FO) this.#readElement('triangles');
        else if (keyword === VN)
          this.normals.push(packNormal(scanner.number(), scanner.number(), scanner.number()));
        else if (keyword === VT) {
          this.uvs.push(scanner.number() || 0);
          this.uvs.push((scanner.findWordOnLine() && scanner.number()) || 0);
        } else this.#readRare(keyword, start);
      }
      scanner.skipLine();
    }
  }

  #readVertex(): void {
    const scanner = this.#scanner;
    for (let axis = 0; axis < 3; axis++) this.coordinates.push(scanner.number());
    // One more number is a weight, which only curves use. Three more are a colour.
    if (!scanner.findWordOnLine()) return;
    const red = scanner.number();
    if (!scanner.findWordOnLine()) return;
    this.colors.padTo(this.coordinates.length - 3, -1);
    this.colors.push(red);
    this.colors.push(scanner.number());
    this.colors.push(scanner.number());
  }

  #readElement(stated: ElementKind): void {
    const scanner = this.#scanner;
    const { cornerVertices: vertices } = this;
    const first = vertices.length;
    while (scanner.findWordOnLine()) {
      const vertex = this.#readIndex(this.coordinates.length / 3);
      if (vertex === 0) throw scanner.fault('has a corner that names no vertex');
      if (scanner.takes(SLASH)) {
        this.#addIndex(this.cornerUvs, this.#readIndex(this.uvs.length / 2));
        if (scanner.takes(SLASH)) this.#addIndex(this.cornerNormals, this.#readIndex(this.normals.length));
      }
      if (!scanner.isAtWordEnd()) throw scanner.fault('has something else where an index should be');
      vertices.push(vertex);
    }
    const count = vertices.length - first;
    if (count === 0) return;
    const kind = count === 1 ? 'points' : count === 2 && stated === 'triangles' ? 'lines' : stated;
    if (this.#run?.kind !== kind) this.#beginRun(kind);
    this.#run!.end++;
    this.starts.push(vertices.length);
  }

  /** A negative index counts back from the `count` so far. 0 if there is none, or it points before the first. */
  #readIndex(count: number): number {
    const index = this.#scanner.integer();
    if (index > 0) return Math.min(index, 0xffffffff);
    return index < 0 && index >= -count ? count + 1 + index : 0;
  }

  #addIndex(list: NumberList<Uint32Array>, index: number): void {
    if (index === 0) return;
    list.padTo(this.cornerVertices.length, 0);
    list.push(index);
  }

  #beginRun(kind: ElementKind): void {
    const first = this.starts.length - 1;
    this.#run = { kind, material: this.#material, smoothingGroup: this.#smoothingGroup, first, end: first };
    const groups = this.#groupsOfObject();
    if (!groups.has(this.#group)) groups.set(this.#group, []);
    groups.get(this.#group)!.push(this.#run);
  }

  #groupsOfObject(): Map<string, Run[]> {
    if (!this.objects.has(this.#object)) this.objects.set(this.#object, new Map());
    return this.objects.get(this.#object)!;
  }

  #readRare(keyword: number, start: number): void {
    if (keyword === L || keyword === P) return this.#readElement(keyword === L ? 'lines' : 'points');
    const keywordEnd = this.#scanner.at;
    const text = restOfStatement(this.#scanner);
    this.#run = null;
    if (keyword === O) {
      [this.#object, this.#group] = [text, ''];
      if (text !== '') this.#groupsOfObject();
    } else if (keyword === G) this.#group = text === '(null)' ? '' : text;
    else if (keyword === USEMTL) this.#material = text === '(null)' ? '' : text;
    else if (keyword === S) this.#smoothingGroup = /^on/i.test(text) ? 1 : parseInt(text) || 0;
    else if (keyword === MTLLIB) this.libraries.push(...libraryNames(text));
    else if (FREE_FORM.has(keyword)) this.freeForms++;
    else if (!HARMLESS.has(keyword))
      this.unknownLine ??=
        `${new TextDecoder().decode(this.#scanner.bytes.subarray(start, keywordEnd))} ${text}`
          .trim()
          .slice(0, 40);
  }
}

/** The rest of the line, and of those that backslashes join to it. */
function restOfStatement(scanner: TextScanner): string {
  const lines = [scanner.restOfLine()];
  while (/(^|\s)\\$/.test(lines.at(-1)!) && scanner.findWord())
    lines.push(lines.pop()!.slice(0, -1), scanner.restOfLine());
  return lines.join('');
}

/** Spaces part the names by the format's account, but most programs also write them within a name. */
function libraryNames(text: string): string[] {
  return text.split(/(?<=\.mtl"?)\s+/i).filter((name) => name !== '' && !name.startsWith('#'));
}

/** As `Statements.libraries`, without reading the geometry. */
export function librariesNamedIn(bytes: Uint8Array): string[] {
  const names: string[] = [];
  for (const scanner = new TextScanner(bytes); scanner.findWord(); scanner.skipLine())
    if (scanner.keyword() === MTLLIB) names.push(...libraryNames(restOfStatement(scanner)));
  return names;
}
