import {
  Box,
  DoorOpen,
  Grid3x3,
  Palette,
  Ruler,
  SquareDashed,
  SquareMousePointer,
  type IconNode,
} from 'lucide';
import { COMMANDS, type Command } from '../commands';
import type { PanelContext } from '../panel';

/** Something of the view that is on or off: a button on its bar, or a line of its settings. */
export interface Switch {
  readonly label: string;
  readonly isOn: boolean;
  readonly toggle: () => void;
  readonly key?: string;
  readonly disabled?: boolean;
}

export interface BarSwitch extends Switch {
  /** An icon, or a word with its button's width in CSS pixels. */
  readonly face: IconNode | { readonly word: string; readonly width: number };
}

/** In the order of the bar, whose end is the first to go when room is short. */
export function barSwitches(context: PanelContext): BarSwitch[] {
  const { camera, display, colouring, selection, visibility, annotations, voids, internals } =
    context.inspector;
  const { style, edges, grid, bounds } = display.get();
  const running = ({ keys, run }: Command): Pick<Switch, 'key' | 'toggle'> => ({
    key: keys[0].toUpperCase(),
    toggle: () => run(context),
  });
  const choosing = (name: 'edges' | 'grid' | 'bounds') => () =>
    context.preferences.choose({ [name]: !display.get()[name] });
  const isAnyShown = (ids: readonly number[]): boolean => ids.some((id) => !visibility.isHidden(id));
  const switches: (BarSwitch | false)[] = [
    {
      label: 'Orthographic',
      face: { word: 'Ortho', width: 54 },
      isOn: camera.get().projection === 'orthographic',
      ...running(COMMANDS.projection),
    },
    {
      label: 'Materials',
      face: { word: 'Materials', width: 76 },
      isOn: style === 'materials',
      ...running(COMMANDS.style),
    },
    internals.workspace.hasFeatures && {
      label: 'Select faces and edges',
      face: SquareMousePointer,
      isOn: selection.mode === 'features',
      ...running(COMMANDS.features),
    },
    annotations.length > 0 && {
      label: 'Annotations',
      face: Ruler,
      isOn: isAnyShown(annotations),
      ...running(COMMANDS.annotations),
    },
    voids.length > 0 && {
      label: 'Spaces and openings',
      face: DoorOpen,
      isOn: isAnyShown(voids),
      ...running(COMMANDS.voids),
    },
    { label: COMMANDS.colour.label, face: Palette, isOn: colouring.by !== null, ...running(COMMANDS.colour) },
    {
      label: 'Edges',
      face: Box,
      isOn: edges && style === 'engineering',
      disabled: style !== 'engineering',
      toggle: choosing('edges'),
    },
    { label: 'Grid', face: Grid3x3, isOn: grid, toggle: choosing('grid') },
    { label: 'Show bounds', face: SquareDashed, isOn: bounds, toggle: choosing('bounds') },
  ];
  return switches.filter((each) => each !== false);
}

const SETTINGS = {
  glideToSelection: 'Centre the view on a clicked part',
  centreOnWheel: 'Centre the point that the wheel flies to',
  reverseWheel: 'Reverse the wheel',
  antialias: 'Anti-aliasing',
} as const;

export function settingSwitches({ inspector, preferences }: PanelContext): Switch[] {
  const values = { ...inspector.navigation.get(), ...inspector.display.get() };
  return (Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).map((name) => ({
    label: SETTINGS[name],
    isOn: values[name],
    toggle: () => preferences.choose({ [name]: !values[name] }),
  }));
}
