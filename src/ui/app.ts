import '@fontsource-variable/inter/wght.css';
import sampleUrl from '../../assets/gearbox.glb?url';
import { openQuietly } from './file-input';
import './part-scope';

// The app is one <part-scope> that fills the window and takes its options from the address.
const element = document.querySelector('part-scope')!;
const query = new URLSearchParams(location.search);
element.ui = query.get('ui') ?? element.ui;

const { inspector } = element;
const sources = query.getAll('src').filter(Boolean);
if (sources.length > 0) openQuietly(inspector, sources);
else if (element.ui !== 'none' && !element.src) openQuietly(inspector, [sampleUrl]);

element.addEventListener('modelchange', () => {
  const names = inspector.files.map((file) => inspector.internals.workspace.model.parts.name[file]);
  document.title = names.length > 0 ? `${names.join(', ')} – Partscope` : 'Partscope';
});
// Keys work before anything has been clicked, and after a focused button has gone.
document.addEventListener('keydown', (event) => event.target === document.body && element.handleKey(event));
