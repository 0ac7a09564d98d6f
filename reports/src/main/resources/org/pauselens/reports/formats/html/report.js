
// Plots the charts of a report from the JSON in its page. Text reaches the page through textContent alone.
(() => {
  "use strict";

  const root = document.documentElement;
  const plots = [];
  const font = "11px " + getComputedStyle(document.body).fontFamily;

  function add(parent, tag, className, text) {
    const element = parent.appendChild(document.createElement(tag));
    element.className = className ?? "";
    element.textContent = text ?? "";
    return element;
  }

  // A canvas cannot read the style sheet's variables, so an element resolves them.
  const probe = add(document.body, "span");
  probe.hidden = true;
  function colour(name, opacity = 1) {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color.replace("rgb(", "rgba(").replace(")", `, ${opacity})`);
  }

  const digits = (value) => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
  const duration = (ms) => (ms >= 1000 ? digits(ms / 1000) + " s" : digits(ms) + " ms");

  function size(bytes) {
    const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
    return digits(bytes / 1024 ** power) + " " + ["B", "KB", "MB", "GB", "TB"][power];
  }

  const TIME_STEPS = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30]
    .concat([1, 2, 5, 10, 15, 30].map((minutes) => minutes * 60))
    .concat([1, 2, 3, 6, 12, 24, 48, 120, 240, 720, 2400, 8760, 87600].map((hours) => hours * 3600));
  const SIZE_STEPS = Array.from({ length: 60 }, (_, power) => 2 ** power);

  /** Seconds on a run's clock, in the largest unit that the step between labels is a multiple of. */
  function moment(seconds, step = 0) {
    const [unit, name] = step >= 3600 ? [3600, "h"] : step >= 60 ? [60, "min"] : [1, "s"];
    return `${Number((seconds / unit).toFixed(3))} ${name}`;
  }

  function axis(options) {
    const line = { stroke: () => colour("line"), width: 1 };
    return { font, stroke: () => colour("muted"), grid: line, ticks: { show: false }, gap: 6, ...options };
  }

  const valueAxis = (format, options) => axis({ size: 62, values: (_, ticks) => ticks.map(format), ...options });
  const fromZero = (least = 0) => ({ range: (_, min, max) => [0, Math.max(max ?? 0, least) * 1.08 || 1] });

  /** Adds a titled plot. `describe` words the figures under the cursor. */
  function plot(parent, { title, keys = [], height, data, options, describe }) {
    const figure = add(parent, "figure", "plot");
    const caption = add(figure, "figcaption");
    add(caption, "b", "", title);
    for (const [name, tone] of keys) {
      add(caption, "span", "key", name).style.setProperty("--tone", `var(--${tone})`);
    }
    const readout = add(figure, "output", "readout");
    const setCursor = [(u) => (readout.textContent = u.cursor.idx == null ? "" : describe(u.cursor.idx, u))];
    const u = new uPlot(
      { ...options, width: figure.clientWidth, height, legend: { show: false }, hooks: { ...options.hooks, setCursor } },
      data,
      figure,
    );
    new ResizeObserver(() => u.setSize({ width: figure.clientWidth, height })).observe(figure);
    figure.tabIndex = 0;
    figure.addEventListener("keydown", (event) => stepCursor(u, event));
    plots.push(u);
    return u;
  }

  /** The arrow keys walk the cursor from point to point, and pull a zoomed view along. */
  function stepCursor(u, event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const xs = u.data[0];
    const { min, max } = u.scales.x;
    const from = u.keyIndex ?? -1;
    const next = xs[from] >= min && xs[from] <= max ? from + step * (event.shiftKey ? 10 : 1) : xs.findIndex((x) => x >= min);
    u.keyIndex = Math.max(0, Math.min(xs.length - 1, next));
    const x = xs[u.keyIndex];
    const shift = x < min ? x - min : x > max ? x - max : 0;
    if (shift) u.batch(() => u.setScale("x", { min: min + shift, max: max + shift }));
    u.setCursor({ left: u.valToPos(x, "x"), top: u.over.clientHeight / 2 }, true, true);
  }

  /** The plots of one run that have time along the bottom. They share one cursor and one zoom. */
  class TimeAxis {
    static #byRun = new Map();

    static of(element, chart) {
      const run = element.closest("article").id;
      if (!this.#byRun.has(run)) this.#byRun.set(run, new TimeAxis(run, chart));
      return this.#byRun.get(run);
    }

    constructor(key, { slotMs, uptimeMs, time, slots }) {
      Object.assign(this, { key, slotMs, time, members: [], originSeconds: (uptimeMs ?? 0) / 1000 });
      const [first, last] = [this.seconds(0), this.seconds((slots.at(-1)?.[0] ?? 0) + 1)];
      this.whole = { min: first, max: last + (last - first) / 100 };
      this.view = this.whole;
    }

    seconds(slot) {
      return this.originSeconds + (slot * this.slotMs) / 1000;
    }

    describe(seconds) {
      if (this.time == null) return moment(seconds);
      // The log's own clock reading is kept, whatever the reader's time zone.
      const date = new Date(Date.parse(this.time.replace(" ", "T") + "Z") + (seconds - this.originSeconds) * 1000);
      return isNaN(date) ? moment(seconds) : `${moment(seconds)} (${date.toISOString().slice(0, 19).replace("T", " ")})`;
    }

    show(min, max) {
      const span = Math.min(this.whole.max - this.whole.min, Math.max(max - min, this.slotMs / 250));
      const from = Math.max(this.whole.min, Math.min(min, this.whole.max - span));
      this.view = { min: from, max: from + span };
      this.label.textContent = `${moment(this.view.min)} to ${moment(this.view.max)}`;
      this.members.forEach((u) => u.setScale("x", this.view));
    }

    zoom(factor, centre = (this.view.min + this.view.max) / 2) {
      const half = ((this.view.max - this.view.min) * factor) / 2;
      this.show(centre - half, centre + half);
    }

    reset() {
      this.show(this.whole.min, this.whole.max);
    }

    addTools(parent) {
      const tools = add(parent, "div", "tools");
      add(tools, "p", "aside", "Drag to zoom, double-click to reset. Keys on a chart: arrows, +, - and 0.");
      this.label = add(tools, "output");
      const pan = (share) => () => this.zoom(1, this.view.min + (this.view.max - this.view.min) * share);
      for (const [text, name, action] of [
        ["\u2039", "Earlier", pan(0)],
        ["\u203a", "Later", pan(1)],
        ["+", "Zoom in", () => this.zoom(0.5)],
        ["\u2212", "Zoom out", () => this.zoom(2)],
        ["Reset", "Reset zoom", () => this.reset()],
      ]) {
        const button = add(tools, "button", "", text);
        button.setAttribute("aria-label", name);
        button.addEventListener("click", action);
      }
      this.reset();
    }

    plot(parent, { y, yAxis, series, draw = [], describe, ...rest }) {
      const setSelect = (u) => {
        const { left, width } = u.select;
        if (width > 2) this.show(u.posToVal(left, "x"), u.posToVal(left + width, "x"));
        u.setSelect({ width: 0, height: 0 }, false);
      };
      const options = {
        scales: { x: { time: false, range: (_, min, max) => [min, max] }, y },
        axes: [axis({ size: 26, space: 64, incrs: TIME_STEPS, values: (_, ticks, a, b, step) => ticks.map((t) => moment(t, step)) }), yAxis],
        series: [{}, ...series],
        cursor: {
          y: false,
          drag: { setScale: false },
          sync: { key: this.key, filters: { pub: (type) => type === "mousemove" } },
          bind: { dblclick: () => () => this.reset() },
        },
        hooks: { draw, setSelect: [setSelect] },
      };
      const u = plot(parent, { ...rest, options, describe: (i, v) => `${this.describe(v.data[0][i])}: ${describe(i, v)}` });
      u.root.parentElement.addEventListener("keydown", (event) => {
        const factor = { "+": 0.5, "=": 0.5, "-": 2, 0: Infinity }[event.key];
        if (!factor || event.ctrlKey || event.metaKey) return;
        if (factor === Infinity) this.reset();
        else this.zoom(factor, u.data[0][u.keyIndex]);
      });
      this.members.push(u);
      u.setScale("x", this.view);
    }
  }

  /** Calls `paint` with the canvas clipped to the plotting area. */
  const clipped = (paint) => (u) => {
    u.ctx.save();
    u.ctx.beginPath();
    u.ctx.rect(u.bbox.left, u.bbox.top, u.bbox.width, u.bbox.height);
    u.ctx.clip();
    paint(u, u.ctx);
    u.ctx.restore();
  };

  function stems(tone) {
    const paths = uPlot.paths.bars({ size: [0.7, 4, 1.5] });
    return { paths, width: 0, fill: () => colour(tone, 0.85), stroke: () => colour(tone), points: { show: false } };
  }

  const line = (tone, more) => ({ stroke: () => colour(tone), width: 1.5, spanGaps: true, points: { size: 4 }, ...more });

  function timeline(parent, chart) {
    const time = TimeAxis.of(parent, chart);
    const slots = chart.slots.map(([slot, count, pauseMs, kind, stallMs, before, after, capacity]) => (
      { at: time.seconds(slot), count, pauseMs, kind: chart.kinds[kind], stallMs, before, after, capacity }));
    const having = (key) => slots.filter((slot) => slot[key] != null);
    const columns = (rows, ...keys) => ["at", ...keys].map((key) => rows.map((row) => row[key]));
    const [pauses, stalls, heaps] = ["pauseMs", "stallMs", "before"].map(having);
    time.addTools(parent);

    const goal = clipped((u, ctx) => {
      ctx.fillStyle = colour("critical");
      ctx.fillRect(u.bbox.left, u.valToPos(chart.goalMs, "y", true), u.bbox.width, devicePixelRatio);
    });
    if (pauses.length) {
      time.plot(parent, {
        title: "Pauses", height: 190, data: columns(pauses, "pauseMs"), series: [stems("series-0")],
        keys: [[`longest in each ${duration(chart.slotMs)}`, "series-0"], ...(chart.goalMs == null ? [] : [["goal", "critical"]])],
        y: fromZero(), yAxis: valueAxis(duration), draw: chart.goalMs == null ? [] : [goal],
        describe: (i) => `${pauses[i].kind}, ${duration(pauses[i].pauseMs)}` + (pauses[i].count > 1 ? `, the longest of ${pauses[i].count}` : ""),
      });
    }
    if (stalls.length) {
      time.plot(parent, {
        title: "Allocation stalls", height: 140, data: columns(stalls, "stallMs"), series: [stems("critical")],
        y: fromZero(), yAxis: valueAxis(duration), describe: (i) => duration(stalls[i].stallMs),
      });
    }
    if (heaps.length) {
      time.plot(parent, {
        title: "Heap", height: 170, data: columns(heaps, "capacity", "before", "after"),
        keys: [["after collection", "series-2"], ["before", "series-1"], ...(having("capacity").length ? [["committed", "series-4"]] : [])],
        series: [line("series-4", { dash: [4, 4], width: 1, points: { show: false } }), line("series-1"), line("series-2", { fill: () => colour("series-2", 0.14) })],
        y: fromZero(), yAxis: valueAxis(size, { incrs: SIZE_STEPS, space: 24 }),
        describe: (i) => `${size(heaps[i].before)} to ${size(heaps[i].after)}` + (heaps[i].capacity == null ? "" : ` of ${size(heaps[i].capacity)}`),
      });
    }
  }

  function ages(parent, chart) {
    const time = TimeAxis.of(parent, chart);
    const { columns } = chart;
    const xs = columns.map((column) => time.seconds(column[0]));
    const oldest = Math.max(1, ...columns.map((column) => column.findLastIndex((bytes) => bytes > 0)));
    const most = Math.max(1, ...columns.map((column) => Math.max(...column.slice(1))));
    const cells = clipped((u, ctx) => {
      ctx.fillStyle = colour("accent");
      const position = (value, scale) => Math.round(u.valToPos(value, scale, true));
      columns.forEach((column, i) => {
        const [left, right] = [position(xs[i], "x"), position(xs[i + 1] ?? time.whole.max, "x")];
        for (let age = 1; age <= oldest; age++) {
          // The root keeps small cohorts visible beside a large first age.
          ctx.globalAlpha = column[age] && 0.06 + 0.94 * Math.sqrt(column[age] / most);
          const top = position(age + 0.5, "y");
          ctx.fillRect(left, top, Math.max(1, right - left), position(age - 0.5, "y") - top - 1);
        }
      });
    });
    time.plot(parent, {
      title: "Survivors by age", keys: [[`full colour is ${size(most)}`, "accent"]], height: 60 + Math.max(50, 13 * oldest),
      data: [xs, xs.map(() => null)], series: [{}], draw: [cells], y: { range: () => [0.5, oldest + 0.5] },
      yAxis: valueAxis((age) => `age ${age}`, { incrs: [1, 2, 5], space: 18, grid: { show: false } }),
      describe(i, u) {
        const age = Math.max(1, Math.min(oldest, Math.round(u.posToVal(u.cursor.top, "y"))));
        return `${size(columns[i][age])} at age ${age}, ${size(columns[i].slice(1).reduce((a, b) => a + b))} in all`;
      },
    });
  }

  function percentiles(parent, { curves, pointsPerNine }) {
    const nines = Array.from({ length: Math.max(...curves.map((curve) => curve.ms.length)) }, (_, i) => i / pointsPerNine);
    const level = (x) => "p" + Number((100 - 100 / 10 ** x).toFixed(Math.max(0, Math.ceil(x) - 1)));
    const ticks = [0, Math.log10(2), Math.log10(4), 1, Math.log10(20), 2, 3, 4, 5, 6, 7, 8, 9];
    const splits = (u) => ticks.filter((x) => x <= nines.at(-1) && (u.width > 200 * nines.at(-1) || Number.isInteger(x)));
    plot(parent, {
      title: "Pause time by percentile", height: 220,
      keys: curves.map((curve, i) => [curve.name, `series-${i}`]),
      data: [nines, ...curves.map((curve) => nines.map((_, i) => curve.ms[i] ?? null))],
      options: {
        scales: { x: { time: false }, y: fromZero() },
        axes: [axis({ size: 26, splits, values: (_, xs) => xs.map(level) }), valueAxis(duration)],
        series: [{}, ...curves.map((_, i) => line(`series-${i}`, { width: i ? 1.5 : 2.5, points: { show: false } }))],
        cursor: { y: false, drag: { x: false } },
      },
      describe: (i) => `${level(nines[i])}: ` + curves.filter((c) => i < c.ms.length).map((c) => `${c.name} ${duration(c.ms[i])}`).join(", "),
    });
  }

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const redraw = () => plots.forEach((u) => u.redraw(false));
  const toggle = document.getElementById("theme");
  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    root.dataset.theme = (root.dataset.theme ? root.dataset.theme === "dark" : dark.matches) ? "light" : "dark";
    redraw();
  });
  dark.addEventListener("change", redraw);

  for (const element of document.querySelectorAll("[data-chart]")) {
    ({ timeline, ages, percentiles })[element.dataset.chart](element, JSON.parse(element.firstElementChild.textContent));
  }
})();
