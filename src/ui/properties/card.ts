import type { IconNode } from 'lucide';

export interface PropertyRow {
  readonly label: string;
  readonly value: string;
  /** Why there is no value, shown in its place. */
  readonly isReason?: boolean;
  readonly swatch?: string;
  /** Its full name, if parts can be coloured by it. */
  readonly property?: string;
  /** The ids that "Select all" selects. */
  readonly selects?: readonly number[];
}

/** All that the properties panel says of one subject. */
export interface PropertyCard {
  readonly title: string;
  readonly subtitle: string;
  readonly icon: IconNode;
  /** The id of the one row that it describes, if it is of one. */
  readonly part?: number;
  /** The id of the file that it describes, if it is of one. */
  readonly file?: number;
  readonly sections: readonly { readonly heading: string; readonly rows: readonly PropertyRow[] }[];
}
