import XmlBuilder from 'fast-xml-builder';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { asLines } from '../../../model/plain-text';
import { guidOf } from '../../hash';
import { globalIdOf, isOfClass } from '../../ifc';
import { STATUS_NAMES } from '../constants';
import { isIfc, type ModelFile, type Scope } from '../naming/scope';
import { titleOf, type Note, type PlacedNote } from '../notes';
import { ReviewError } from '../review-error';
import { visualizationOf } from './bcf-viewpoint';

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** The schema asks for an author. */
const NO_AUTHOR = 'Partscope';

const legal = (_name: string, value: unknown): string => asLines(String(value));

const builder = new XmlBuilder({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  format: true,
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
  tagValueProcessor: legal,
  attributeValueProcessor: legal,
});

/** Elements come in the order of their fields, which is the order that the schema demands. */
function xml(root: object): Uint8Array {
  return strToU8(builder.build({ '?xml': { '@version': '1.0', '@encoding': 'UTF-8' }, ...root }));
}

function headerOf({ record, source }: ModelFile): object {
  const isProject = source.parts.count > 1 && isOfClass(source, 1, 'IfcProject');
  return {
    '@IfcProject': isProject ? globalIdOf(source, 1) : undefined,
    '@isExternal': true,
    Filename: record.name,
  };
}

function topicOf(note: Note, guid: string): object {
  const { status, number, created, modified, author, text, problem, path } = note;
  const description = [text, problem && `${problem}: ${path.join(' › ')}`].filter(Boolean).join('\n\n');
  return {
    '@Guid': guid,
    '@TopicType': 'Issue',
    '@TopicStatus': STATUS_NAMES[status],
    Title: titleOf(note),
    Index: number,
    CreationDate: created,
    CreationAuthor: author || NO_AUTHOR,
    ModifiedDate: modified === created ? undefined : modified,
    Description: description || undefined,
  };
}

/** A BCF 2.1 archive with a topic for each note. `toPng` gives the bytes of a picture, or null if it cannot be read. */
export async function writeBcf(
  scope: Scope,
  notes: readonly PlacedNote[],
  toPng: (picture: string) => Promise<Uint8Array | null>,
): Promise<Uint8Array> {
  const files = scope.models.filter(isIfc);
  if (files.length === 0)
    throw new ReviewError('unsupported', 'BCF names parts by their GlobalId, so it needs an IFC model.');
  if (notes.length === 0) throw new ReviewError('unsupported', 'BCF holds notes, and there are none.');
  const archive: Zippable = {
    'bcf.version': xml({ Version: { '@VersionId': '2.1', DetailedVersion: '2.1' } }),
  };
  for (const placed of notes) {
    const { note } = placed;
    // The same note is the same topic in every export, so that other tools update it.
    const [topic, viewpoint] = [
      GUID.test(note.id) ? note.id : guidOf(note.id),
      guidOf(`${note.id} viewpoint`),
    ];
    const snapshot = note.picture ? await toPng(note.picture) : null;
    archive[`${topic}/markup.bcf`] = xml({
      Markup: {
        Header: { File: files.map(headerOf) },
        Topic: topicOf(note, topic),
        Viewpoints: {
          '@Guid': viewpoint,
          Viewpoint: 'viewpoint.bcfv',
          Snapshot: snapshot ? 'snapshot.png' : undefined,
        },
      },
    });
    archive[`${topic}/viewpoint.bcfv`] = xml({
      VisualizationInfo: { '@Guid': viewpoint, ...visualizationOf(scope, placed) },
    });
    if (snapshot) archive[`${topic}/snapshot.png`] = [snapshot, { level: 0 }];
  }
  return zipSync(archive);
}
