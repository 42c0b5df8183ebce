import { boxAround } from '../geometry/box';
import { depthOf, pixelSizeAt, rectAround, regionBehind } from '../geometry/view';
import { positionOf } from '../model/extent';
import { ELEMENT_KINDS } from '../model/mesh';
import { meshesNear, nearestMiss } from '../model/spatial/region-queries';
import type { Workspace } from '../model/workspace';
import { MARKER_REACH } from '../render/overlays';
import { nearestHit, type Detector, type Hit, type Probe } from './detectors';
import type { Picker } from './picker';
import { hitBox } from './targets';

/** How far beside a part a finger may land, in CSS pixels. */
const FINGERTIP_REACH = 14;

/** Finds parts in four ways: by GPU id and depth, by a ray, by marker boxes and by proximity. */
export function modelDetector(workspace: Workspace, picker: Picker): Detector {
  const detectors: Detector['detect'][] = [
    ({ screen }) => (screen ? picker.pick(screen.view, screen.at) : null),
    ({ screen, ray }) => (ray && !screen ? picker.first(ray) : null),
    (probe) => markerAt(workspace, probe),
    (probe) => {
      const hit = withinReach(workspace, probe);
      return hit && picker.owned(hit);
    },
  ];
  // They answer as one: the quick ones wait for the GPU, and another file may be opened meanwhile.
  const detect = async (probe: Probe): Promise<Hit | null> => {
    const { generation } = workspace;
    const hits = await Promise.all(detectors.map(async (each) => each(probe)));
    return generation === workspace.generation ? nearestHit(hits) : null;
  };
  return { rank: 'model', detect };
}

function markerAt({ drawn, markers, visibility }: Workspace, probe: Probe): Hit | null {
  const view = probe.screen?.view;
  if (!view) return null;
  return nearestHit(
    markers.map((part) => {
      const point = positionOf(drawn, part);
      const reach = (MARKER_REACH / 2) * view.pixelRatio * pixelSizeAt(view, depthOf(view, point));
      const hit = reach > 0 && !visibility.isHidden(part) ? hitBox(probe, boxAround(point, reach)) : null;
      // Measured to its centre, so that a marker just under a surface does not take that surface's clicks.
      return hit && { part, point, distance: hit.distance + reach };
    }),
  );
}

function withinReach(
  { index }: Workspace,
  { source, screen, ray, position, reach = 0 }: Probe,
): (Hit & { part: number }) | null {
  if (position) return meshesNear(index, position, reach)[0] ?? null;
  if (source !== 'touch' || !screen || !ray) return null;
  const region = regionBehind(screen.view, rectAround(screen.at, FINGERTIP_REACH * screen.view.pixelRatio));
  const misses = index
    .partsIn(region)
    .flatMap((part) => nearestMiss(index, ray, region, part, ELEMENT_KINDS) ?? []);
  const onScreen = ({ gap, point }: (typeof misses)[number]): number =>
    gap / pixelSizeAt(screen.view, depthOf(screen.view, point));
  const [closest] = misses.sort((a, b) => onScreen(a) - onScreen(b));
  return closest ? { ...closest, isNearMiss: true } : null;
}
