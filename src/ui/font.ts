import faces from '@fontsource-variable/inter/wght.css?inline';

// A shadow root cannot declare fonts. The name is our own, so that the host's text is not restyled.
const sheet = new CSSStyleSheet();
sheet.replaceSync(faces.replaceAll('Inter Variable', 'Partscope UI'));
document.adoptedStyleSheets.push(sheet);
