import type { TemplateResult } from 'lit';
import type { Drawing, Inspector } from '../inspector';
import { unitChoice } from './file-controls';
import { counted } from './widgets';

export interface Notice {
  readonly level: 'error' | 'warning' | 'info';
  readonly text: string;
  /** It goes when another drawing takes this one's place. */
  readonly about?: Drawing;
  readonly control?: TemplateResult;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const MOST_WARNINGS = 5;

export function warningsAsNotices(warnings: readonly string[], about?: Drawing): Notice[] {
  const more =
    warnings.length > MOST_WARNINGS
      ? [`… and ${counted(warnings.length - MOST_WARNINGS, 'more warning')}.`]
      : [];
  const text = [...warnings.slice(0, MOST_WARNINGS), ...more].join('\n');
  return warnings.length > 0 ? [{ level: 'warning', text, about }] : [];
}

/** What the user should know about the model that was just opened. */
export function noticesAboutModel(inspector: Inspector): Notice[] {
  const { camera, internals } = inspector;
  const { model, mainBody } = internals.workspace;
  const { strays, farFiles } = mainBody;
  const who =
    strays.length === 1
      ? `One part, “${model.parts.name[strays[0]]}”, lies`
      : `${counted(strays.length, 'part')} lie`;
  const notices: (Notice | false)[] = [
    ...warningsAsNotices(model.warnings),
    aboutUnits(inspector),
    farFiles.length > 0 && {
      level: 'info',
      text: `${farFiles.map((file) => model.parts.name[file]).join(', ')} ${farFiles.length > 1 ? 'lie' : 'lies'} far outside this view, in other coordinates.`,
      action: { label: 'Go there', run: () => camera.frame(farFiles.slice(0, 1)) },
    },
    farFiles.length === 0 &&
      strays.length > 0 && {
        level: 'info',
        text: `${who} far outside this view.`,
        action: { label: 'Frame everything', run: () => camera.frame([]) },
      },
  ];
  return notices.filter((notice) => notice !== false);
}

function aboutUnits(inspector: Inspector): Notice | false {
  const { model, files, isComplete } = inspector.internals.workspace;
  const guessed = files.filter(({ source, unit }) => source.sourceUnit === null && unit === null);
  if (guessed.length === 0 || !isComplete) return false;
  if (guessed.length > 1)
    return {
      level: 'info',
      text: `${guessed.length} files state no unit, and are read as millimetres. Select one in the tree to change that.`,
    };
  const [{ root }] = guessed;
  return {
    level: 'info',
    text: `${model.parts.name[root]} states no unit, and is read as millimetres.`,
    control: unitChoice(inspector, root),
  };
}
