import { readDxf } from './dxf-reader';

/** The commonest entities, as codes and values between spaces. */
const ENTITIES = [
  'LINE 10 1.25 20 -2.123456789012345 30 0.0 11 3.5 21 4.5 31 0.0',
  'LINE 62 1 6 DASHED 370 25 10 1.5 20 2.5 11 3.5 21 7.5 210 0.0 220 0.0 230 1.0',
  'ARC 10 1.5 20 2.5 30 0.5 40 3.5 50 10.5 51 200.5',
  'CIRCLE 10 1.5 20 2.5 40 3.5 210 0 220 0 230 -1',
  'ELLIPSE 10 1.5 20 2.5 11 3.5 21 0.5 40 0.5 41 0.5 42 3.5',
  'LWPOLYLINE 90 3 70 1 10 0.5 20 0.5 42 0.5 10 4.5 20 0.5 10 4.5 20 3.5',
  'POLYLINE 66 1 70 0 40 0.1 41 0.1 0 VERTEX 10 0.5 20 0.5 0 VERTEX 10 4.5 20 1.5 0 VERTEX 10 4.5 20 3.5 0 SEQEND',
  'SOLID 10 0.5 20 0.5 11 1.5 21 0.5 12 0.5 22 1.5 13 1.5 23 1.5',
  'POINT 10 0.5 20 0.5',
  'TEXT 10 0.5 20 0.5 40 2.5 1 Note 72 1 11 0.5 21 0.5',
  'MTEXT 10 0.5 20 0.5 40 2.5 41 9.5 71 5 1 \\A1;{\\H0.7x;Two}\\Plines',
  'HATCH 2 SOLID 70 1 91 1 92 2 72 0 73 1 93 3 10 0.5 20 0.5 10 4.5 20 0.5 10 4.5 20 3.5 97 0 75 0',
  'INSERT 2 Mark 10 0.5 20 0.5 41 1.5 42 1.5 50 30.5',
  'DIMENSION 2 Mark 70 32 10 0.5 20 0.5 13 0.5 23 0.5 14 4.5 24 0.5',
];
const COPIES = 40;

function sample(): Uint8Array {
  const written = (entities: string[]): string =>
    entities.map((entity) => `0 ${entity.replace(' ', ' 5 2F 100 AcDbEntity 8 Walls ')} `).join('');
  const block = `0 SECTION 2 BLOCKS 0 BLOCK 2 Mark 10 0.0 20 0.0 ${written(ENTITIES.slice(0, -3))}0 ENDBLK 0 ENDSEC`;
  const text = `${block} 0 SECTION 2 ENTITIES ${written(ENTITIES).repeat(COPIES)}0 ENDSEC 0 EOF `;
  return new TextEncoder().encode(text.replaceAll(' ', '\r\n'));
}

/**
 * Reads a small drawing and throws it away. Three quarters of the time of a first read of a few megabytes goes to
 * code that the engine has not optimised yet, and a few of these let it do so before a file is chosen.
 */
export function rehearse(): void {
  readDxf(sample(), { fileName: '', progress: () => {} });
}
