/** In radians. */
export const TURN = 2 * Math.PI;
