import sampleUrl from '../../assets/gearbox.glb?url';
import { openQuietly } from '../ui/file-input';
import './index';

// The app is one <part-scope> that fills the window and takes its options from the address.
const element = document.querySelector('part-scope')!;
const query = new URLSearchParams(location.search);
element.ui = query.get('ui') ?? element.ui;

const { inspector } = element;
const sources = query.getAll('src').filter(Boolean);
const showsSample = sources.length === 0 && element.ui !== 'none' && !element.src;
if (sources.length > 0) openQuietly(inspector, sources);
if (showsSample) {
  openQuietly(inspector, [sampleUrl]);
  // It fails only if the sample does, or gives way to the user's own file.
  inspector.sheet.create().catch(() => {});
}

const { workspace } = inspector.internals;
function showNames(): void {
  const models = inspector.files.map((file) => workspace.model.parts.name[file]);
  const drawings = workspace.drawings.list.flatMap(({ drawing, isFromModel }) =>
    isFromModel ? [] : drawing.name,
  );
  document.title = [[...models, ...drawings].join(', '), 'Partscope'].filter(Boolean).join(' – ');
}
element.addEventListener('modelchange', showNames);
element.addEventListener('sheetchange', showNames);

// The sample has nothing to do with the user's first drawing, which gets the whole window.
const stopWatching = workspace.drawings.changed.listen(() => {
  if (workspace.drawings.current?.isFromModel !== false) return;
  stopWatching();
  if (showsSample && inspector.files.length === 1 && workspace.generation === 1)
    queueMicrotask(() => (inspector.sheet.arrangement = 'sheet'));
});

// Keys work before anything has been clicked, and after a focused button has gone.
document.addEventListener('keydown', (event) => event.target === document.body && element.handleKey(event));
