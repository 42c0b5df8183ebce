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
