// A run's time. Positions are milliseconds on the run's own clock; they are shown as the log's clock time if it has one,
// whatever the reader's time zone.

const [SECOND, MINUTE, HOUR, DAY] = [1e3, 60e3, 3600e3, 86400e3];
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500]
  .concat([SECOND, MINUTE].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((times) => times * unit)))
  .concat([1, 2, 3, 6, 12].map((hours) => hours * HOUR))
  .concat([1, 2, 5, 10, 30, 100, 365, 3650, 36500].map((days) => days * DAY));

const isoText = (localMs) => new Date(localMs).toISOString().slice(0, 23).replace("T", " ");
const twoDigits = (value) => String(value).padStart(2, "0");

export class RunClock {
  /** The wall clock can be set, or change its offset, so each time is placed by the nearest earlier entry of `anchors`. */
  constructor({ startMs, isUptime, hasDates, hasOffset, clockLead, offset }, anchors) {
    Object.assign(this, { isUptime, hasDates, hasOffset, anchors, first: { clockLead, offset } });
    this.zeroMs = isUptime ? 0 : Math.floor(startMs);
  }

  anchorAt(ms) {
    const i = this.anchors.indexAt(ms + 1) - 1;
    return i < 0 ? this.first : { clockLead: this.anchors.clockLead[i], offset: this.anchors.offset[i] };
  }

  /** The position at which the wall clock, counted from 1970, shows a local time. */
  positionOf(localMs) {
    return localMs - this.anchorAt(localMs - this.first.clockLead).clockLead;
  }

  seconds(ms) {
    return `${this.isUptime ? "" : "+"}${((ms - this.zeroMs) / SECOND).toFixed(3)} s`;
  }

  text(ms, { clockLead, offset } = this.anchorAt(ms)) {
    if (!this.hasDates) return this.seconds(ms);
    const zone = `${offset < 0 ? "-" : "+"}${twoDigits(Math.floor(Math.abs(offset) / 60))}:${twoDigits(Math.abs(offset) % 60)}`;
    return isoText(ms + clockLead) + (this.hasOffset ? zone : "");
  }

  textOf(track, i) {
    return this.text(track.start[i], { clockLead: track.clockLead[i], offset: track.offset[i] });
  }

  rangeText({ min, max }) {
    const [from, to] = [this.text(min), this.text(max)];
    return `${from} to ${this.hasDates && from.slice(0, 10) === to.slice(0, 10) ? to.slice(11) : to}`;
  }

  /** What --from and --to take for a position; null if the log has no such clock. */
  argument(ms) {
    if (this.isUptime) return `${(Math.max(0, ms) / SECOND).toFixed(3)}s`;
    return this.hasDates ? this.text(ms).replace(" ", "T") : null;
  }

  /** At most so many round times in a range, as pairs of a position and a label. */
  ticks({ min, max }, most) {
    const step = TICK_STEPS.find((each) => (max - min) / each <= most) ?? max - min;
    const lead = this.hasDates ? this.anchorAt(min).clockLead : -this.zeroMs;
    const ticks = [];
    let lastDay;
    for (let round = Math.ceil((min + lead) / step) * step; round <= max + lead + HOUR && ticks.length <= most; round += step) {
      const ms = this.hasDates ? this.positionOf(round) : round - lead;
      if (ms < min || (ms > max && step >= HOUR)) continue;
      if (ms > max) break;
      if (this.hasDates) {
        const [day, time] = isoText(round).split(" ");
        const shown = time.slice(0, step >= MINUTE ? 5 : step >= SECOND ? 8 : 12);
        ticks.push([ms, step >= DAY ? day : day === lastDay ? shown : `${shown}\n${day}`]);
        lastDay = day;
      } else {
        ticks.push([ms, RunClock.elapsedLabel(round, step)]);
      }
    }
    return ticks;
  }

  static elapsedLabel(ms, step) {
    if (step < MINUTE) return `${ms / SECOND} s`;
    const parts = [
      [Math.floor(ms / DAY), "d"],
      [Math.floor(ms / HOUR) % 24, "h"],
      [Math.floor(ms / MINUTE) % 60, "min"],
    ];
    return (
      parts
        .filter(([amount]) => amount)
        .map((part) => part.join(" "))
        .join(" ") || "0"
    );
  }

  /** The ranges of a run that a typed time, date or uptime can mean. */
  rangesOf(text, whole) {
    const uptime = /^\+?(\d+(?:\.\d+)?) ?(s|m|min|h)$/.exec(text);
    const time = /^(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(?:Z|[-+]\d\d:\d\d)?$/.exec(text);
    const ranges = [];
    if (uptime) {
      const unit = { s: SECOND, h: HOUR }[uptime[2]] ?? MINUTE;
      const min = this.zeroMs + Math.round(uptime[1] * unit);
      ranges.push({ min, max: min + Math.min(unit, MINUTE) });
    } else if (time && this.hasDates) {
      const [firstDay, lastDay] = [whole.min, whole.max].map((ms) =>
        Math.floor((time[1] ? Date.parse(time[1]) : ms + this.anchorAt(ms).clockLead) / DAY),
      );
      for (let day = firstDay; day <= lastDay; day++) {
        const min = this.positionOf(day * DAY + time[2] * HOUR + time[3] * MINUTE + Math.round((time[4] ?? 0) * SECOND));
        ranges.push({ min, max: min + (time[4] ? SECOND : MINUTE) });
      }
    }
    return ranges.filter(({ min, max }) => max > whole.min && min < whole.max);
  }
}
