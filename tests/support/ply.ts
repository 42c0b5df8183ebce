export const SETTERS = {
  char: 'Int8',
  uchar: 'Uint8',
  short: 'Int16',
  ushort: 'Uint16',
  int: 'Int32',
  uint: 'Uint32',
  float: 'Float32',
  double: 'Float64',
};

/** Each element is [name, properties, rows], and a row has a number or a list for each property. */
export function plyOf(encoding, elements, comments = []) {
  const declared = elements.flatMap(([name, properties, rows]) => [
    `element ${name} ${rows.length}`,
    ...properties.map((each) => `property ${each}`),
  ]);
  const header = ['ply', `format ${encoding} 1.0`, ...comments, ...declared, 'end_header\n'].join('\n');
  const typed = (property, value) => {
    const [first, countType, itemType] = property.split(' ');
    return first === 'list'
      ? [[countType, value.length], ...value.map((item) => [itemType, item])]
      : [[first, value]];
  };
  const rows = elements.flatMap(([, properties, all]) =>
    all.map((row) => row.flatMap((value, at) => typed(properties[at], value))),
  );
  if (encoding === 'ascii')
    return Buffer.from(header + rows.map((row) => `${row.map(([, value]) => value).join(' ')}\n`).join(''));
  const values = rows.flat().map(([type, value]) => {
    const view = new DataView(new ArrayBuffer(SETTERS[type].replace(/\D+/, '') / 8));
    view[`set${SETTERS[type]}`](0, value, encoding === 'binary_little_endian');
    return Buffer.from(view.buffer);
  });
  return Buffer.concat([Buffer.from(header), ...values]);
}
