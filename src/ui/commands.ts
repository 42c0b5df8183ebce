import { namedParts, type GroupKey, type Inspector, type StandardView } from '../inspector';
import type { PanelContext } from './panel';
import { makeSheet } from './sheet/sheet-actions';

export interface Command {
  readonly label: string;
  /** As `KeyboardEvent.key`, with letters in lower case. The first is the one that is shown. */
  readonly keys: readonly string[];
  /** With Ctrl, or Cmd on a Mac. */
  readonly withControl?: boolean;
  /** While this is false, the key goes to a later command. */
  readonly applies?: (context: PanelContext, event: KeyboardEvent) => boolean;
  readonly run: (context: PanelContext, event?: KeyboardEvent) => void;
  /** What it does in place of that while the sheet has the keys. */
  readonly onSheet?: Command['run'];
}

const VIEWS: readonly StandardView[] = ['front', 'back', 'left', 'right', 'top', 'bottom', 'isometric'];
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** One press of an arrow is a drag of this many pixels. */
const ARROW_PIXELS = 25;

function toggleHidden({ visibility }: Inspector, ids: readonly number[]): void {
  if (visibility.areHidden(ids)) visibility.show(ids);
  else visibility.hide(ids);
}

/** The first that is likely to tell the parts apart. */
function usualColouring({ files, internals }: Inspector): GroupKey {
  if (files.length > 1) return 'file';
  return internals.workspace.model.propertySource ? 'class' : 'type';
}

/** What can be done by key. Buttons, menus and the help all use this one table. */
export const COMMANDS = {
  clear: {
    label: 'Clear the selection',
    keys: ['Escape'],
    run: ({ inspector }) => {
      inspector.internals.cancelDrag();
      if (inspector.internals.tools.escape()) return;
      inspector.selection.clear();
      inspector.sheet.select([]);
    },
  },
  selectAll: {
    label: 'Select all shown parts',
    keys: ['a'],
    withControl: true,
    run: ({ inspector: { selection, visibility, files, internals } }) =>
      selection.set(namedParts(internals.workspace.model, files, visibility.flags)),
  },
  parent: {
    label: 'Select the assembly above',
    keys: ['u', 'Backspace'],
    run: ({ inspector }) => inspector.selection.selectParents(),
  },
  hide: {
    label: 'Hide the selection, or show it again',
    keys: ['h'],
    run: ({ inspector }) => toggleHidden(inspector, inspector.selection.ids),
  },
  isolate: {
    label: 'Isolate the selection',
    keys: ['i'],
    run: ({ inspector }) => inspector.visibility.isolate(inspector.selection.ids),
  },
  showAll: { label: 'Show all', keys: ['a'], run: ({ inspector }) => inspector.visibility.showAll() },
  features: {
    label: 'Select faces and edges, or parts',
    keys: ['e'],
    run: ({ inspector: { selection, internals } }) => {
      if (internals.workspace.hasFeatures) selection.mode = selection.mode === 'parts' ? 'features' : 'parts';
    },
  },
  annotations: {
    label: 'Annotations (PMI) off and on',
    keys: ['p'],
    run: ({ inspector }) => toggleHidden(inspector, inspector.annotations),
  },
  voids: {
    label: 'Spaces and openings on and off',
    keys: ['s'],
    run: ({ inspector }) => toggleHidden(inspector, inspector.voids),
  },
  colour: {
    label: 'Colour by file, class or property',
    keys: ['c'],
    run: ({ inspector }) =>
      void (inspector.colouring.by = inspector.colouring.by ? null : usualColouring(inspector)),
  },
  frame: {
    label: 'Frame the selection, or everything',
    keys: ['f'],
    run: ({ inspector }) => inspector.camera.frame(),
    onSheet: ({ inspector }) => inspector.internals.sheet.frameSelection(),
  },
  view: {
    label: 'Front, back, left, right, top, bottom, isometric',
    keys: VIEWS.map((_, index) => String(index + 1)),
    run: ({ inspector }, event) => inspector.camera.viewFrom(VIEWS[Number(event!.key) - 1]),
  },
  turn: {
    label: 'Orbit; with Shift, pan',
    keys: Object.keys(ARROWS),
    run: ({ inspector }, event) => {
      const [x, y] = ARROWS[event!.key];
      inspector.camera[event!.shiftKey ? 'pan' : 'orbit'](x * ARROW_PIXELS, y * ARROW_PIXELS);
    },
    onSheet: ({ inspector }, event) => {
      const [x, y] = ARROWS[event!.key];
      inspector.internals.sheet.navigator.pan(-2 * x * ARROW_PIXELS, -2 * y * ARROW_PIXELS);
    },
  },
  zoom: {
    label: 'Zoom in and out',
    keys: ['+', '-', '='],
    run: ({ inspector }, event) => inspector.camera.zoom(event!.key === '-' ? 1.25 : 0.8),
    onSheet: ({ inspector }, event) =>
      inspector.internals.sheet.navigator.zoom(event!.key === '-' ? 0.8 : 1.25),
  },
  projection: {
    label: 'Perspective or orthographic',
    keys: ['o'],
    run: ({ inspector: { camera } }) =>
      camera.setProjection(camera.get().projection === 'perspective' ? 'orthographic' : 'perspective'),
  },
  style: {
    label: 'Engineering or Materials style',
    keys: ['m'],
    run: ({ inspector, preferences }) =>
      preferences.choose({
        style: inspector.display.get().style === 'engineering' ? 'materials' : 'engineering',
      }),
  },
  sheet: {
    label: 'Make a sheet of the selection, or everything',
    keys: ['d'],
    run: (context) => context.inspector.partCount > 0 && makeSheet(context),
  },
} as const satisfies Record<string, Command>;

/** A key outside any field or dialog, that nothing has used yet. */
export function isFreeKey(event: KeyboardEvent, withControl = false): boolean {
  // A list keeps the focus after a choice, and would take I for “in” and F for “ft”.
  const takers = `input:not([type=checkbox], [type=range]), textarea, dialog, :popover-open${event.key.length > 1 ? ', select, [type=range]' : ''}`;
  const isTaken = (target: EventTarget): boolean => target instanceof Element && target.matches(takers);
  return !(
    event.defaultPrevented ||
    (event.ctrlKey || event.metaKey) !== withControl ||
    event.altKey ||
    event.composedPath().some(isTaken)
  );
}

/** The sheet has the keys when it has the focus, or fills the window. */
export function isOnSheet(event: KeyboardEvent, { sheet }: Inspector): boolean {
  const isPane = (target: EventTarget): boolean =>
    target instanceof Element && target.localName === 'partscope-sheet-pane';
  return sheet.arrangement === 'sheet' || event.composedPath().some(isPane);
}

export function runCommandFor(
  event: KeyboardEvent,
  context: PanelContext,
  commands: readonly Command[],
): void {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const command = commands.find(
    ({ keys, withControl, applies }) =>
      keys.includes(key) && isFreeKey(event, withControl) && (applies?.(context, event) ?? true),
  );
  if (!command) return;
  event.preventDefault();
  ((isOnSheet(event, context.inspector) && command.onSheet) || command.run)(context, event);
}
