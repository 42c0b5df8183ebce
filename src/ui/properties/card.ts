import type { IconNode } from 'lucide';

export interface PropertyRow {
  readonly label: string;
  readonly value: string;
  /** Why there is no value, shown in its place. */
  readonly isReason?: boolean;
  readonly swatch?: string;
  /** The ids that "Select all" selects. */
  readonly selects?: readonly number[];
}

/** All that the properties panel says of one subject. */
export interface PropertyCard {
  readonly title: string;
  readonly subtitle: string;
  readonly icon: IconNode;
  readonly sections: readonly { readonly heading: string; readonly rows: readonly PropertyRow[] }[];
}
