// A chart with a run's time along the bottom. uPlot draws its axes; the events are drawn here, a pixel at a time.
import { add } from "./dom.js";
import { colour } from "./theme.js";
import { addPlot, axis } from "./plot.js";
import { listenToKeys, listenToPointers } from "./gestures.js";

const PX_PER_TICK = 95;

/** The plotting area of a canvas, in its own pixels. */
class Surface {
  constructor(chart) {
    Object.assign(this, chart.bbox, { context: chart.ctx, scale: uPlot.pxRatio, times: chart.scales.x, values: chart.scales.y });
    this.bottom = this.top + this.height;
  }

  x(ms) {
    return this.left + (this.width * (ms - this.times.min)) / (this.times.max - this.times.min);
  }

  y(value) {
    return this.bottom - (this.height * (value - this.values.min)) / (this.values.max - this.values.min);
  }

  /** Fills a stretch of time, at least a pixel wide. */
  band(fromMs, ms, fill, top = this.top, height = this.height) {
    this.context.fillStyle = fill;
    const left = Math.max(this.left, this.x(fromMs));
    const right = Math.min(this.left + this.width, this.x(fromMs + ms));
    if (right >= left) this.context.fillRect(left, top, Math.max(this.scale, right - left), height);
  }

  /** Draws a dashed line across, at a value. */
  level(value, tone) {
    this.context.fillStyle = colour(tone);
    for (let x = this.left; x < this.left + this.width; x += 8 * this.scale) {
      this.context.fillRect(x, this.y(value), 5 * this.scale, this.scale);
    }
  }
}

/**
 * `scale` gives the range of values for the range of time, and `paint` draws on a Surface. `read` takes a time and the
 * pointer's distances, and gives the `ms` and `text` of what is there, and the `pause` if it is one.
 */
export function addTimePlot(parent, view, { title, keys, height, yAxis, scale, paint, read }) {
  let ticks = [];
  const splits = (chart) =>
    (ticks = view.clock.ticks(view.range, Math.max(3.5, (chart.width - 70) / PX_PER_TICK))).map(([ms]) => ms);
  const draw = (chart) => {
    const surface = new Surface(chart);
    chart.ctx.save();
    chart.ctx.beginPath();
    chart.ctx.rect(surface.left - 5 * surface.scale, 0, surface.width + 10 * surface.scale, surface.bottom);
    chart.ctx.clip();
    for (const i of view.gaps.overlapping(view.range))
      surface.band(view.gaps.start[i], view.gaps.ms[i], colour("series-4", 0.25));
    paint(surface);
    chart.ctx.restore();
  };
  let values = scale();
  const options = {
    scales: { x: { time: false, range: () => [view.range.min, view.range.max] }, y: { range: () => values } },
    axes: [axis({ size: view.clock.hasDates ? 40 : 26, splits, values: () => ticks.map(([, label]) => label) }), yAxis],
    series: [{}, {}],
    cursor: { show: false },
    select: { show: false },
    hooks: { draw: [draw] },
  };
  const data = [
    [view.whole.min, view.whole.max],
    [null, null],
  ];
  const { figure, readout, chart } = addPlot(parent, { title, keys, height, data, options });
  figure.classList.add("timed");
  figure.ariaLabel = title;

  const hairline = add(chart.over, "div", "hairline");
  const readAt = (ms, y) =>
    read(ms, {
      msPerPx: view.span / chart.over.clientWidth,
      pxPerValue: chart.over.clientHeight / (values[1] - values[0]),
      value: y === undefined ? undefined : chart.posToVal(y, "y"),
    });
  const showReading = (found) => {
    readout.textContent = found?.text ?? "";
    hairline.hidden = !found || !view.isInSight(found.ms);
    if (found) hairline.style.left = `${(100 * (found.ms - view.range.min)) / view.span}%`;
  };
  const showSelected = () =>
    showReading(
      view.selected === undefined ? undefined : read(view.pauses.start[view.selected], { pause: view.selected, msPerPx: 0 }),
    );
  const point = ({ x, y }) => {
    const found = readAt(view.range.min + (view.span * x) / chart.over.clientWidth, y);
    showReading(found);
    if (found) view.pointAt(found.ms, figure);
    return found;
  };

  view.follow("range", () => {
    values = scale();
    chart.batch(() => {
      chart.setScale("x", view.range);
      chart.setScale("y", { min: values[0], max: values[1] });
    });
    showSelected();
  });
  view.follow("selection", () => (chart.redraw(false), showSelected()));
  view.follow("pointer", (ms, source) => {
    if (ms === undefined) showSelected();
    else if (source !== figure) showReading(read(ms, { msPerPx: 0 }));
  });
  listenToKeys(figure, view);
  listenToPointers(chart.over, view, {
    onPoint: point,
    onTap: (place) => {
      const pause = point(place)?.pause;
      if (pause !== undefined) view.select(pause);
    },
  });
}
