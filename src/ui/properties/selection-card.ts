import type { Inspector, LengthUnit, Steps } from '../../inspector';
import type { PropertyCard } from './card';
import { drawingCard, entityCard } from './entity-card';
import { partCard } from './part-card';

/** What the panel says of the selection or, with none, of what is open. Null if nothing is. */
export function* selectionCard(inspector: Inspector, unit: LengthUnit): Steps<PropertyCard | null> {
  const card = yield* fullCard(inspector, unit);
  return card && { ...card, sections: card.sections.filter(({ rows }) => rows.length > 0) };
}

function* fullCard(inspector: Inspector, unit: LengthUnit): Steps<PropertyCard | null> {
  const { current } = inspector.internals.workspace.drawings;
  const entities = entityCard(inspector);
  const hasParts = inspector.selection.ids.length > 0;
  if (entities && hasParts && current!.isFromModel) {
    // A line of the model's own sheet was clicked for the sake of its part.
    const parts = yield* partCard(inspector, unit);
    const rows =
      inspector.sheet.selected.length === 1 ? entities.sections.slice(0, 2).flatMap((each) => each.rows) : [];
    return { ...parts, sections: [...parts.sections, { heading: 'On the sheet', rows }] };
  }
  if (entities) return entities;
  if (current && !hasParts && inspector.sheet.arrangement === 'sheet') return drawingCard(current.drawing);
  return inspector.partCount > 0 ? yield* partCard(inspector, unit) : null;
}
