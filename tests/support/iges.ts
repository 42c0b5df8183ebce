const line = (text, section, number) => `${text.padEnd(72)}${section}${String(number).padStart(7)}`;
const fields = (...values) => values.map((value) => String(value).padStart(8)).join('');

/** An IGES file of one flat B-spline patch, 30 × 20 in its unit. Flag 2 is millimetres, and 1 is inches. */
export function igesSheet(unitFlag = 2) {
  const global = [
    `1H,,1H;,5HSheet,9Hsheet.igs,7HOur CAD,1H1,32,38,6,308,15,5HSheet,`,
    `1.,${unitFlag},${unitFlag === 2 ? '2HMM' : '4HINCH'},1,0.1,15H20270101.000000,0.0001,100.,,,11,0;`,
  ];
  const parameters = [
    '128,1,1,1,1,0,0,1,0,0,0.,0.,1.,1.,0.,0.,1.,1.,1.,1.,1.,1.,',
    '0.,0.,0.,30.,0.,0.,0.,20.,0.,30.,20.,0.,0.,1.,0.,1.;',
  ];
  return [
    line('', 'S', 1),
    ...global.map((text, at) => line(text, 'G', at + 1)),
    line(fields(128, 1, 0, 0, 0, 0, 0, 0, '00000000'), 'D', 1),
    line(fields(128, 0, 0, 2, 0, '', '', '', 0), 'D', 2),
    ...parameters.map((text, at) => line(text.padEnd(64) + fields(1), 'P', at + 1)),
    line('S      1G      2D      2P      2', 'T', 1),
    '',
  ].join('\n');
}
