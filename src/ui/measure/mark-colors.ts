import { styleMap } from 'lit/directives/style-map.js';
import type { Inspector } from '../../inspector';
import { MARK_COLORS } from '../../inspector/measure';

/** Sets --mark, --halo, --x, --y and --z to the colours that the GPU draws marks in. */
export function markColors({ display }: Inspector): ReturnType<typeof styleMap> {
  const colors = Object.entries(MARK_COLORS[display.get().theme]);
  return styleMap(
    Object.fromEntries(
      colors.map(([name, [red, green, blue, alpha]]) => [
        `--${name}`,
        `color(srgb ${red} ${green} ${blue} / ${alpha})`,
      ]),
    ),
  );
}
