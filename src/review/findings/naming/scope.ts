import { IDENTITY, inverse, multiply, type Affine } from '../../../geometry/affine';
import type { Drawing } from '../../../model/drawing/drawing';
import { placementOfFile, type PlacedFile } from '../../../model/files/open-files';
import { NONE, type Model } from '../../../model/model';
import type { FileRecord, Home, PartRef, Signature } from '../format';
import { lineagesOf, newRecord } from './identity';
import { PartNames } from './part-names';
import { signatureOfDrawing, signatureOfModel } from './signature';

interface Identified {
  readonly record: FileRecord;
  /** Its own record, and those of its copies and revisions. */
  readonly lineage: readonly FileRecord[];
}

export interface ModelFile extends Identified, PlacedFile {
  readonly names: PartNames;
}

export interface DrawingFile extends Identified {
  readonly source: Drawing;
}

const signatures = new WeakMap<Model | Drawing, Signature>();

function signatureOf(source: Model | Drawing): Signature {
  if (!signatures.has(source))
    signatures.set(source, 'parts' in source ? signatureOfModel(source) : signatureOfDrawing(source));
  return signatures.get(source)!;
}

/** Only IFC has properties that are read on demand. */
export const isIfc = ({ source }: ModelFile): boolean => source.propertySource !== undefined;

const areEqual = (a: Affine, b: Affine): boolean => a.every((value, at) => value === b[at]);

/** The open files as a review knows them. It translates between part ids and the names that a review stores. */
export class Scope {
  readonly models: readonly ModelFile[];
  readonly drawings: readonly DrawingFile[];
  readonly #byKey = new Map<string, ModelFile | DrawingFile>();

  constructor(
    /** All the files as one. */
    readonly model: Model,
    placed: readonly PlacedFile[],
    drawings: readonly Drawing[],
    known: ReadonlyMap<string, FileRecord>,
  ) {
    const records: FileRecord[] = [];
    for (const source of [...placed.map((file) => file.source), ...drawings]) {
      const [name, signature] = ['parts' in source ? source.parts.name[0] : source.name, signatureOf(source)];
      const copies = records.filter(
        (each) => each.name === name && each.signature.digest === signature.digest,
      );
      const record = newRecord(name, signature, copies.length);
      records.push(known.get(record.key) ?? record);
    }
    const identities = lineagesOf(records, known.values()).map((lineage) => ({
      record: lineage[0],
      lineage,
    }));
    this.models = placed.map((file, at) => ({
      ...file,
      ...identities[at],
      names: PartNames.of(file.source),
    }));
    this.drawings = drawings.map((source, at) => ({ source, ...identities[placed.length + at] }));
    for (const file of this.files) for (const { key } of file.lineage) this.#byKey.set(key, file);
  }

  get files(): (ModelFile | DrawingFile)[] {
    return [...this.models, ...this.drawings];
  }

  /** Those of the open files and of all that they stand for. */
  get keys(): string[] {
    return [...this.#byKey.keys()];
  }

  /** What an item that is made now belongs to. */
  get homes(): Home[] {
    return this.models.map((file) => {
      // Adding zero turns -0, which JSON cannot hold, into 0.
      const placement = Array.from(placementOfFile(file), (value) => value + 0);
      return { file: file.record.key, ...(!areEqual(placement, IDENTITY) && { placement }) };
    });
  }

  fileWith(key: string): ModelFile | DrawingFile | undefined {
    return this.#byKey.get(key);
  }

  modelWith(key: string): ModelFile | undefined {
    const file = this.fileWith(key);
    return file && 'root' in file ? file : undefined;
  }

  fileOf(part: number): ModelFile {
    return this.models.findLast(({ root }) => root <= part)!;
  }

  /** An item is part of the review while any of its files is open. */
  includes({ files }: { readonly files: readonly Home[] }): boolean {
    return files.some(({ file }) => this.#byKey.has(file));
  }

  /** From the world in which an item was made to the present one; null if they are the same. */
  fromWorldOf(homes: readonly Home[]): Affine | null {
    const home = homes.find(({ file }) => this.modelWith(file));
    if (!home) return null;
    const [then, now] = [home.placement ?? IDENTITY, placementOfFile(this.modelWith(home.file)!)];
    return areEqual(then, now) ? null : multiply(now, inverse(then));
  }

  refer(part: number): PartRef {
    const { record, names, root } = this.fileOf(part);
    return { file: record.key, ...names.name(part - root) };
  }

  /** NONE if the part has gone, or its file is not open. */
  find(ref: PartRef): number {
    const file = this.modelWith(ref.file);
    const row = file ? file.names.find(ref) : NONE;
    return row === NONE ? NONE : file!.root + row;
  }
}
