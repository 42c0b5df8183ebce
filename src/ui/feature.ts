import type { TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import type { MenuRequest } from '../inspector';
import type { Command } from './commands';
import type { PanelContext } from './panel';

export interface MenuItem {
  readonly shape: IconNode;
  readonly label: string;
  readonly run: () => void;
  readonly disabled?: boolean;
}

/** What one tool adds to the page. `features.ts` lists them. */
export interface Feature {
  /** On the rail, and the name of its panel. */
  readonly label: string;
  readonly icon: IconNode;
  /** Shows its panel, or goes back to the properties. */
  readonly key?: string;
  /** Of its panel at first, in CSS pixels. */
  readonly width?: number;
  /** A dynamic import of the elements that `panel` needs. It runs when the panel is first shown. */
  readonly load?: () => Promise<unknown>;
  /** In the document only while it is shown. */
  readonly panel: (context: PanelContext) => TemplateResult;
  /** Over the 3D view, and as large. It is there whichever panel is shown. */
  readonly overlay?: (context: PanelContext) => TemplateResult;
  /** Above the bar under the model. */
  readonly bar?: (context: PanelContext) => TemplateResult;
  readonly commands?: readonly Command[];
  readonly menuItems?: (context: PanelContext, request: MenuRequest) => MenuItem[];
}
