import { markup } from './markup';

export const REPORT_STYLE = markup`
@page { margin: 16mm 14mm; }
* { box-sizing: border-box; print-color-adjust: exact; }
body {
  max-width: 920px; margin: 0 auto; padding: 40px 24px; background: #fff; color: #1c2027;
  font: 14px/1.5 Inter, system-ui, 'Segoe UI', sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 26px; line-height: 1.2; letter-spacing: -0.01em; }
h2 { margin: 36px 0 12px; padding-bottom: 6px; border-bottom: 2px solid #0d26a6; font-size: 17px; break-after: avoid; }
h3 { display: flex; align-items: baseline; gap: 10px; margin: 0 0 10px; font-size: 15px; }
p { margin: 4px 0; }
a { color: inherit; text-decoration: none; }
img { display: block; max-width: 100%; border: 1px solid #dfe2e7; border-radius: 6px; }
.kind { color: #0d26a6; font-size: 12px; font-weight: 600; letter-spacing: 0.06em; text-transform: uppercase; }
.muted, th, dt { color: #5d6572; }
.problem { color: #8a5a00; font-weight: 600; }
.cover { max-height: 440px; margin: 20px auto; }
.counts { display: flex; gap: 10px; margin-top: 20px; }
.counts div { flex: 1; padding: 8px 14px; border-left: 4px solid var(--tone); border-radius: 4px; background: #f4f5f7; }
.counts b { display: block; font-size: 22px; line-height: 1.2; }
.number {
  flex: none; min-width: 26px; padding: 2px 6px; border-radius: 13px; background: var(--tone); color: #fff;
  font-size: 13px; text-align: center;
}
.status { color: var(--tone); font-size: 13px; font-weight: 600; white-space: nowrap; }
h3 .status { margin-left: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-size: 12px; font-weight: 600; }
th, td { padding: 6px 14px 6px 0; border-bottom: 1px solid #dfe2e7; text-align: left; vertical-align: top; }
th, td:first-child, .value { overflow-wrap: normal; }
.value { font-weight: 600; }
tr, article, figure, section:has(> dl) { break-inside: avoid; }
article { padding: 20px 0; border-bottom: 1px solid #dfe2e7; }
.beside { display: flex; align-items: flex-start; gap: 20px; }
.beside > img { flex: none; width: 52%; max-height: 360px; object-fit: contain; background: #f4f5f7; }
.beside > div { flex: 1; min-width: 0; }
.text { margin: 0 0 14px; white-space: pre-wrap; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 3px 16px; margin: 0; font-size: 13px; }
dd { margin: 0; }
.views { display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 16px; }
figure { margin: 0; }
figure img { width: 100%; margin-bottom: 4px; }
footer { margin-top: 40px; font-size: 12px; }
@media print { body { padding: 0; font-size: 12px; } }
@media screen and (width < 640px) { .beside { flex-direction: column; } .beside > img { width: 100%; } .counts { flex-wrap: wrap; } }
`;
