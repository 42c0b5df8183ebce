import { formatNumber, formatQuantity, type LengthUnit } from '../../../model/units';
import { formatInertia, formatKnown, formatPlain, formatWeight, massUnitFor } from '../../bom/format';
import type { MassProperties } from '../../bom/mass';
import type { MeasurementText } from '../../measure/measurement';
import { STATUS_COLORS, STATUS_NAMES, STATUSES } from '../constants';
import { formatDate } from '../dates';
import type { DensityRow } from '../links/densities';
import { titleOf, type Note } from '../notes';
import { markup, type Markup } from './markup';
import { REPORT_STYLE } from './report-style';

export interface ReportData {
  readonly files: readonly string[];
  readonly date: Date;
  readonly author: string;
  readonly unit: LengthUnit;
  /** The size that the digits of a coordinate are counted from. */
  readonly modelSize: number;
  /** A data URL, as are all pictures. */
  readonly cover: string | null;
  readonly notes: readonly Note[];
  readonly views: readonly {
    readonly name: string;
    readonly picture: string | null;
    readonly problem: string | null;
  }[];
  readonly measurements: readonly MeasurementText[];
  /** Null if no model is open. */
  readonly mass: MassProperties | null;
  /** `fileName` is given where several files are open. */
  readonly densities: readonly (DensityRow & { readonly fileName?: string })[];
}

type Fact = readonly [name: string, value: string | null];

const problemLine = (problem: string | null): Markup =>
  markup`${problem && markup`<p class="problem">⚠ ${problem}</p>`}`;

function factList(facts: readonly Fact[]): Markup {
  return markup`<dl>${facts.map(([name, value]) => value && markup`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

function table(headings: readonly string[], rows: readonly Markup[]): Markup {
  return markup`<table><thead><tr>${headings.map((heading) => markup`<th>${heading}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

function noteArticle(note: Note): Markup {
  const { label, status, picture, text, path, problem, author, created, modified } = note;
  const facts: Fact[] = [
    ['Part', path.join(' › ')],
    ['By', author],
    ['Created', formatDate(created)],
    ['Changed', formatDate(modified) === formatDate(created) ? null : formatDate(modified)],
  ];
  return markup`<article id="note-${label}" style="--tone: ${STATUS_COLORS[status]}">
<h3><span class="number">${label}</span>${titleOf(note)}<span class="status">${STATUS_NAMES[status]}</span></h3>
<div class="beside">${picture && markup`<img src="${picture}" alt="The view of note ${label}">`}
<div>${text && markup`<p class="text">${text}</p>`}${factList(facts)}${problemLine(problem)}</div></div>
</article>\n`;
}

function notesSection(notes: readonly Note[]): Markup {
  const rows = notes.map(
    (note) => markup`<tr style="--tone: ${STATUS_COLORS[note.status]}"><td>${note.label}</td>
<td><a href="#note-${note.label}">${titleOf(note)}</a></td><td>${note.path.at(-1) ?? ''}${problemLine(note.problem)}</td>
<td class="status">${STATUS_NAMES[note.status]}</td></tr>`,
  );
  return markup`<h2>Findings</h2>${notes.length > 1 && table(['No.', 'Title', 'Part', 'Status'], rows)}${notes.map(noteArticle)}`;
}

function measurementsSection(measurements: readonly MeasurementText[]): Markup {
  const rows = measurements.map(
    ({
      id,
      name,
      text,
      details,
      remark,
      subject,
      problem,
    }) => markup`<tr><td>${id}</td><td>${name}</td><td class="value">${text}</td>
<td class="muted">${details.map(([label, value]) => markup`<div>${label} ${value}</div>`)}${remark}</td><td>${subject}${problemLine(problem)}</td></tr>`,
  );
  return markup`<h2>Measurements</h2>${table(['No.', 'Kind', 'Value', 'Details', 'On'], rows)}`;
}

function viewsSection(views: ReportData['views']): Markup {
  const figures = views.map(
    ({ name, picture, problem }) =>
      markup`<figure>${picture && markup`<img src="${picture}" alt="">`}<figcaption>${name}${problemLine(problem)}</figcaption></figure>`,
  );
  return markup`<h2>Views</h2><div class="views">${figures}</div>`;
}

function massSection(mass: MassProperties, { unit, modelSize, densities }: ReportData): Markup {
  const { centreOfGravity: centre, inertia } = mass;
  const moments = inertia?.principalMoments.map((moment) =>
    formatInertia(moment, unit, inertia.principalMoments[2]),
  );
  const facts: Fact[] = [
    ['Parts', mass.parts.toLocaleString('en')],
    ['Volume', formatKnown(mass.volume, mass.withoutVolume, (volume) => formatQuantity(volume, unit, 3))],
    ['Mass', formatWeight(mass, unit)],
    [
      'Centre of gravity',
      centre && `${centre.map((value) => formatNumber(value, unit, 1, modelSize)).join(', ')} ${unit}`,
    ],
    ['Principal moments', moments ? `${moments.join(', ')} ${massUnitFor(unit)}·${unit}²` : null],
    ['Taken from', mass.accuracy === 'exact' ? 'the true surfaces' : 'meshes'],
    ...densities.map(({ of, name, density, fileName }): Fact => [
      `Density set for ${of === 'rest' ? 'all other parts' : name}${fileName ? ` in ${fileName}` : ''}`,
      `${formatPlain(density)} kg/m³`,
    ]),
  ];
  return markup`<section><h2>Mass</h2>${factList(facts)}${problemLine(mass.note || null)}</section>`;
}

/** One page that needs nothing else: it has no script, and forbids itself to fetch. */
export function writeReport(data: ReportData): string {
  const { files, date, author, cover, notes, views, measurements, mass } = data;
  const counts = STATUSES.map(
    (status) =>
      markup`<div style="--tone: ${STATUS_COLORS[status]}"><b>${notes.filter((note) => note.status === status).length}</b>${STATUS_NAMES[status]}</div>`,
  );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Design review: ${files.join(', ')}</title>
<style>${REPORT_STYLE}</style>
</head>
<body>
<header><p class="kind">Design review</p><h1>${files.join(', ')}</h1>
<p class="muted">${[formatDate(date), author].filter(Boolean).join(' · ')}</p></header>
${notes.length > 0 && markup`<div class="counts">${counts}</div>`}
${cover && markup`<img class="cover" src="${cover}" alt="The model">`}
${notes.length > 0 && notesSection(notes)}
${measurements.length > 0 && measurementsSection(measurements)}
${views.length > 0 && viewsSection(views)}
${mass && massSection(mass, data)}
<footer class="muted">Made with Partscope.</footer>
</body>
</html>
`.text;
}
