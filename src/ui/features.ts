import { html } from 'lit';
import { Info } from 'lucide';
import { BOM } from './bom/feature';
import { CLASHES } from './clash/feature';
import { COMMANDS, type Command } from './commands';
import { COMPARE } from './compare/feature';
import type { Feature } from './feature';
import { FINDINGS } from './findings/feature';
import { MEASURE } from './measure/feature';
import './properties/properties-panel';
import { SECTION } from './section/feature';
import { VIEWS } from './views/feature';

export const PROPERTIES: Feature = {
  label: 'Properties',
  icon: Info,
  panel: (context) => html`<partscope-properties .context=${context}></partscope-properties>`,
};

/** In the order of the rail. */
export const FEATURES: readonly Feature[] = [
  PROPERTIES,
  MEASURE,
  SECTION,
  BOM,
  CLASHES,
  COMPARE,
  VIEWS,
  FINDINGS,
];

export const TOOL_COMMANDS: readonly Command[] = FEATURES.flatMap(
  ({ label, key, commands = [] }): Command[] => [
    ...(key
      ? [
          {
            label,
            keys: [key],
            run: ({ sidebar }) =>
              sidebar.show(sidebar.shown === label && !sidebar.isFolded ? PROPERTIES.label : label),
          } satisfies Command,
        ]
      : []),
    ...commands,
  ],
);

export const ALL_COMMANDS: readonly Command[] = [...Object.values<Command>(COMMANDS), ...TOOL_COMMANDS];
