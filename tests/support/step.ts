import { plate } from '../../tools/step/plate';
import { StepWriter } from '../../tools/step/writer';

export { plate, StepWriter };

/** The text of a STEP file that `write` fills. */
export function stepOf(write) {
  const step = new StepWriter();
  write(step);
  return step.text();
}

/** A file of one part, 40 × 20 × 5 in its unit, with a bore of 10 in its middle. */
export function boredPlate(name = 'Plate', unit = 'mm') {
  return stepOf((step) =>
    step.product(name, [plate(step, [40, 20, 5], [{ x: 20, y: 10, radius: 5 }]).solid], unit),
  );
}

/** Makes a product's shape be in another file. */
export function referTo(step, product, fileName) {
  const document = step.add`DOCUMENT_FILE('${fileName}','','',${step.add`DOCUMENT_TYPE('')`},'',$)`;
  step.add`APPLIED_DOCUMENT_REFERENCE(${document},'',(${product.definition}))`;
  return product;
}

/** Enough faces, in enough bodies, for the tree to come first and for further workers to start. */
export const manyPlates = (count) =>
  stepOf((step) => {
    const top = step.product('Rack');
    const bores = Array.from({ length: 24 }, (_, at) => ({ x: 2 + at * 4, y: 5, radius: 1 }));
    for (let at = 0; at < count; at++)
      step.place(top, step.product(`Plate ${at}`, [plate(step, [100, 10, 1], bores).solid]), {
        at: [0, at * 12, 0],
      });
  });
