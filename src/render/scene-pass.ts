import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { View } from '../geometry/view';
import { SURFACES, type Layer } from './batch';
import type { CapList } from './caps';
import type { Memory } from './culling/culler';
import { showsEdges, type Display } from './display';
import { LineLayer } from './line-layer';
import type { MapLayer } from './map-layer';
import type { Shading } from './mesh-draw';
import { sceneLines } from './overlays';
import type { Painter } from './painter';
import { PartGroup, type Content, type Shot } from './part-group';
import { SeeThroughParts } from './see-through';
import { engineeringShader } from './shaders/engineering';
import { tintedXrayShader, xrayShader } from './shaders/highlight';
import { physicalShader } from './shaders/physical';

const SHADINGS: Record<Display['style'], Shading> = {
  engineering: { name: 'engineering', fragmentShader: engineeringShader },
  materials: { name: 'materials', fragmentShader: physicalShader },
};
const XRAY: Shading = { name: 'x-ray', fragmentShader: xrayShader };
const TINTED_XRAY: Shading = { name: 'tinted x-ray', fragmentShader: tintedXrayShader };

/** For a stop of a blend: the roles of the rows that are drawn each way. */
interface Roles {
  readonly solid: number;
  readonly ghost: number;
}

/** Draws the model and its guides. Unless x-ray is on it knows nothing of the selection, so selecting does not redraw it. */
export class ScenePass {
  readonly #solid: PartGroup;
  readonly #seeThrough: SeeThroughParts;
  readonly #ghosts: PartGroup;
  readonly #lines: LineLayer;
  #roles: Roles | undefined;

  constructor(painter: Painter) {
    this.#solid = new PartGroup(painter);
    this.#seeThrough = new SeeThroughParts(painter);
    this.#ghosts = new PartGroup(painter);
    this.#lines = new LineLayer(painter);
  }

  /** Call when what is shown has changed. */
  prepare(content: Content, roles?: Roles): void {
    const edges: Layer[] = showsEdges(content.display) ? ['edges'] : [];
    const { isOn } = content.workspace.xray;
    const solid = roles?.solid ?? (isOn ? 'selected' : 'all');
    this.#roles = roles;
    this.#solid.fill(content, solid, ['opaque', ...edges]);
    this.#seeThrough.fill(content, solid);
    this.#ghosts.fill(content, roles?.ghost ?? (isOn ? 'unselected' : null), [...SURFACES, ...edges]);
  }

  /** Call after `prepare`, and when the parts have moved. */
  prepareLines({ workspace, display, pixelRatio }: Content): void {
    this.#lines.set(sceneLines(workspace, display, pixelRatio));
  }

  draw(
    content: Content,
    view: View,
    shot: Shot,
    memory: Memory,
    caps: CapList,
    parity: DataBuffer,
    maps?: MapLayer,
  ): void {
    const shading = SHADINGS[content.display.style];
    const makeRoomForEdges = showsEdges(content.display);
    const opaque = { depthTest: 'nearer', depthWrite: true } as const;
    const overlaid = { depthTest: 'nearerOrEqual', blend: true } as const;

    // Caps come first, since they hide much of what is behind them.
    caps.draw(['opaque'], { shading, state: opaque }, parity);
    this.#solid.drawOpaque({ shading, state: { ...opaque, makeRoomForEdges } }, shot, memory);
    maps?.draw(this.#roles!.solid, { ...opaque, makeRoomForEdges });
    if (makeRoomForEdges) {
      this.#solid.draw(['edges'], { shading, state: overlaid }, shot);
      caps.drawOutline({ shading, state: overlaid }, content.workspace.section.kept.length);
    }
    this.#lines.draw();
    this.#seeThrough.draw(content, view, { shading, state: { ...overlaid, makeRoomForEdges } }, shot);
    // Writing depth lays a see-through cap on once, however many faces are behind it.
    caps.draw(['blended'], { shading, state: { ...opaque, blend: true } }, parity);

    this.#ghosts.survey(shot);
    const ghosted: Layer[] = makeRoomForEdges ? [...SURFACES, 'edges'] : [...SURFACES];
    this.#ghosts.draw(
      ghosted,
      { shading: this.#roles ? TINTED_XRAY : XRAY, state: overlaid, isSeeThrough: true },
      shot,
    );
    maps?.draw(this.#roles!.ghost, overlaid);
  }
}
