// Draws the graph of all positions, with the solution and the way gone so far.
import { CORNERS, SIDE, everyEdge, everyPosition, pointOf } from '../model/sierpinski.js';
import { arrowhead, byId, svg } from './dom.js';

/**
 * @import { Position } from '../client/api.js'
 * @import { Scene } from '../model/scene.js'
 */

const LONGEST_LABEL = 14;
const SHORTEST_EDGE_WITH_HEAD = 15;

const figure = byId('map-figure', HTMLElement);
const absence = byId('map-absence', HTMLElement);
const canvas = byId('map', SVGSVGElement);
const trail = svg('polyline', { class: 'trail' });
const here = svg('circle', { class: 'here', r: 6 });

/** @param {Scene} scene */
export function drawMap(scene) {
  const { route, disks, names } = scene;
  figure.hidden = !route;
  absence.hidden = Boolean(route);
  if (!route) return;

  const edgeLength = SIDE / (2 ** disks - 1);
  const radius = Math.min(4, edgeLength / 14);
  const edges = everyEdge(scene);
  const headed = edges.filter(({ isOneWay }) => isOneWay && edgeLength >= SHORTEST_EDGE_WITH_HEAD);
  canvas.style.setProperty('--line', `${Math.min(4, edgeLength / 4.5)}px`);
  canvas.ariaLabel = `${3 ** disks} positions, ${route.length} on the solution`;
  canvas.replaceChildren(
    ...edges.map(({ ends }) => svg('polyline', { class: 'edge', points: pointsOf(ends) })),
    ...everyPosition(disks).map((position) => {
      const { x, y } = pointOf(position);
      return svg('circle', { class: 'node', cx: x, cy: y, r: radius });
    }),
    ...headed.map(({ ends }) => {
      const [from, to] = ends.map(pointOf);
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      return svg('path', { class: 'head', d: arrowhead(from, middle, Math.min(6, radius * 2)) });
    }),
    svg('polyline', { class: 'route', points: pointsOf(route) }),
    trail,
    here,
    ...names.map(drawLabel),
  );
}

/** @param {Position[]} positions From the start to the present one. */
export function showTrail(positions) {
  const { x, y } = pointOf(positions[positions.length - 1]);
  trail.setAttribute('points', pointsOf(positions));
  here.setAttribute('cx', `${x}`);
  here.setAttribute('cy', `${y}`);
}

/** @param {Position[]} positions */
function pointsOf(positions) {
  return positions
    .map(pointOf)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/**
 * @param {string} name
 * @param {number} peg
 */
function drawLabel(name, peg) {
  const { x, y } = CORNERS[peg];
  const letters = [...name];
  const text = letters.length > LONGEST_LABEL ? [...letters.slice(0, LONGEST_LABEL), '…'] : letters;
  const place = { x, y: y === 0 ? -12 : y + 22 };
  return svg('text', { ...place, 'text-anchor': ['start', 'middle', 'end'][peg] }, text.join(''));
}
