// Gives each kind of event its own colour and shape, and each failure a cross.
import { colour } from "./theme.js";

const polygon =
  (...corners) =>
  (context, x, y, r) => {
    corners.forEach(([dx, dy]) => context.lineTo(x + dx * r, y + dy * r));
    context.closePath();
  };

const KIND_MARKS = [
  { tone: "series-0", sign: "●", trace: (context, x, y, r) => context.arc(x, y, r, 0, 2 * Math.PI) },
  { tone: "series-2", sign: "■", trace: polygon([-1, -1], [1, -1], [1, 1], [-1, 1]) },
  { tone: "series-3", sign: "▲", trace: polygon([0, -1.4], [1.3, 1], [-1.3, 1]) },
  { tone: "series-5", sign: "▼", trace: polygon([0, 1.4], [1.3, -1], [-1.3, -1]) },
];
const OTHER_MARK = { tone: "series-4", sign: "●", trace: KIND_MARKS[0].trace };
const FULL_MARK = { tone: "series-1", sign: "◆", trace: polygon([0, -1.8], [1.6, 0], [0, 1.8], [-1.6, 0]) };
const CROSS = [
  [0, -0.7],
  [1.3, -2],
  [2, -1.3],
  [0.7, 0],
  [2, 1.3],
  [1.3, 2],
];
const FAILURE_MARK = { tone: "critical", sign: "✖", trace: polygon(...CROSS, ...CROSS.map(([x, y]) => [-x, -y])) };

const isFailure = (label) => /Fail|Upgraded/.test(label.marks ?? "") || label.kind.startsWith("Degenerated");

/** Returns a mark for each of a track's labels, and the keys that explain them. The costliest kinds come first. */
export function marksOf(track) {
  const costs = new Map();
  track.ms.forEach((ms, i) => costs.set(track.labelOf(i).kind, (costs.get(track.labelOf(i).kind) ?? 0) + ms));
  const ordinary = [...costs.keys()]
    .filter((kind) => !/^(Full|Degenerated)/.test(kind))
    .sort((a, b) => costs.get(b) - costs.get(a));
  const marks = track.labels.map((label) => {
    if (isFailure(label)) return FAILURE_MARK;
    return label.kind.startsWith("Full") ? FULL_MARK : (KIND_MARKS[ordinary.indexOf(label.kind)] ?? OTHER_MARK);
  });
  const named = [
    ...KIND_MARKS.map((mark, i) => [ordinary[i], mark]),
    ["other", OTHER_MARK],
    ["Full", FULL_MARK],
    ["failure", FAILURE_MARK],
  ];
  return { marks, keys: named.filter(([, mark]) => marks.includes(mark)).map(([name, mark]) => [name, mark.tone, mark.sign]) };
}

/** Draws a mark at the height of each event, and a stem under the longest of each column of pixels. */
export function paintMarks(surface, track, indexes, marks) {
  const { context, scale } = surface;
  const radius = scale * (indexes.length > 2000 ? 1.5 : 2.5);
  const longestByColumn = new Map();
  const placesByMark = new Map([OTHER_MARK, ...KIND_MARKS, FULL_MARK, FAILURE_MARK].map((mark) => [mark, new Map()]));
  for (const i of indexes) {
    const [x, y] = [Math.round(surface.x(track.start[i])), surface.y(track.ms[i])];
    if (!(track.ms[longestByColumn.get(x)] >= track.ms[i])) longestByColumn.set(x, i);
    // Marks that would cover each other are drawn once.
    placesByMark.get(marks[track.label[i]]).set(Math.round(x / radius) * 4096 + Math.round(y / radius), i);
  }
  for (const [x, i] of longestByColumn) {
    context.fillStyle = colour(marks[track.label[i]].tone, 0.3);
    context.fillRect(x - scale / 2, surface.y(track.ms[i]), scale, surface.height);
  }
  for (const [mark, places] of placesByMark) {
    context.fillStyle = colour(mark.tone);
    for (const i of places.values()) {
      context.beginPath();
      mark.trace(
        context,
        surface.x(track.start[i]),
        surface.y(track.ms[i]),
        mark === FULL_MARK || mark === FAILURE_MARK ? 2.3 * scale : radius,
      );
      context.fill();
    }
  }
}

export function paintRing(surface, ms, value) {
  const { context, scale } = surface;
  Object.assign(context, { strokeStyle: colour("text"), lineWidth: 1.5 * scale });
  context.setLineDash([]);
  context.beginPath();
  context.arc(surface.x(ms), surface.y(value), 7 * scale, 0, 2 * Math.PI);
  context.stroke();
}
