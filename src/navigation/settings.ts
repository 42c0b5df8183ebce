export interface NavigationSettings {
  /** After a plain click, glide until the part is in the middle. */
  glideToSelection: boolean;
  /** The wheel brings its point to the middle, instead of keeping it under the pointer. */
  centreOnWheel: boolean;
  reverseWheel: boolean;
}

/** The first of each is its default. */
export const NAVIGATION_CHOICES: Record<keyof NavigationSettings, readonly boolean[]> = {
  glideToSelection: [true, false],
  centreOnWheel: [false, true],
  reverseWheel: [false, true],
};
