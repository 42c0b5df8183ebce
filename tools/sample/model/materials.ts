export interface Material {
  readonly name: string;
  readonly colour: number; // sRGB, 0xRRGGBB
  readonly metallic: number;
  readonly roughness: number;
  readonly density: number; // kg/m³
}

function metal(name: string, colour: number, roughness: number, density: number): Material {
  return { name, colour, metallic: 1, roughness, density };
}

/** Paint hides the metal beneath it, so painted parts count as dielectrics too. */
function dielectric(name: string, colour: number, roughness: number, density: number): Material {
  return { name, colour, metallic: 0, roughness, density };
}

export const HOUSING_IRON = dielectric('Cast iron EN-GJL-250', 0x5f8a7c, 0.5, 7200);
export const CAP_IRON = dielectric('Cast iron EN-GJS-400-15', 0xb4b9b7, 0.45, 7100);
export const STRUCTURAL_STEEL = dielectric('Steel S235JR, painted', 0x4b5057, 0.65, 7850);
export const MOTOR_ALUMINIUM = dielectric('Aluminium EN AC-46000, painted', 0x9ba2a6, 0.45, 2750);
export const SHEET_STEEL = dielectric('Steel DC04, painted', 0x5f8a7c, 0.4, 7850);

export const WHEEL_STEEL = metal('Steel 42CrMo4', 0xd8c5a0, 0.38, 7830);
export const PINION_STEEL = metal('Steel 18CrNiMo7-6', 0xc9ced4, 0.34, 7850);
export const SHAFT_STEEL = metal('Steel C45E', 0xbfc1c2, 0.32, 7850);
export const BEARING_STEEL = metal('Steel 100Cr6', 0xdfe2e5, 0.22, 7810);
export const BLACKENED_STEEL = metal('Steel C45, black oxide', 0x65676c, 0.45, 7850);
export const PLATED_STEEL = metal('Steel, zinc plated', 0xd0d4d6, 0.38, 7850);
export const ELECTRICAL_STEEL = metal('Electrical steel M400-50A', 0x85888c, 0.55, 7700);
export const ALUMINIUM = metal('Aluminium EN AW-6082', 0xe2e4e6, 0.42, 2700);
export const BRASS = metal('Brass CuZn39Pb3', 0xe0b95c, 0.34, 8470);
export const COPPER = metal('Copper Cu-ETP', 0xd98a5f, 0.38, 8930);

export const NITRILE_RUBBER = dielectric('Nitrile rubber NBR 70', 0x2a2a2c, 0.8, 1250);
export const POLYURETHANE = dielectric('Polyurethane 98 Shore A', 0xd2452c, 0.55, 1200);
export const POLYAMIDE = dielectric('Polyamide PA 6', 0x33353a, 0.6, 1140);
export const AMBER_GLASS = dielectric('Borosilicate glass', 0xd98f1f, 0.1, 2230);
