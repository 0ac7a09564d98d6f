// Unpacks the events of one sort, as TrackColumns.java packs them.

async function inflate(base64) {
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const chunks = [];
  const reader = stream.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

function readColumns(bytes, { size, isStepping }) {
  const columns = {};
  let at = 0;
  for (const [name, steps] of Object.entries(isStepping)) {
    const column = (columns[name] = new Float64Array(size));
    for (let i = 0; i < size; i++) {
      // Times need more than the 32 bits that shifts work on.
      let zigzag = 0;
      for (let scale = 1, more = true; more; scale *= 128) {
        more = bytes[at] > 127;
        zigzag += (bytes[at++] & 127) * scale;
      }
      column[i] = (zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2) + (steps && i ? column[i - 1] : 0);
    }
  }
  return columns;
}

function bytesOfCode(code) {
  if (code < 3000) return code;
  const digits = code % 3000;
  const scaled = digits < 1000 ? digits / 100 : digits < 1900 ? (digits - 900) / 10 : digits - 1800;
  return scaled * 1024 ** Math.floor(code / 3000);
}

/** Events in order of their start. Each column is a property, with times in milliseconds and sizes in bytes. */
export class Track {
  static async of(packed) {
    return new Track(packed, packed.size ? readColumns(await inflate(packed.packed), packed) : {});
  }

  constructor({ size, slotMs, labels, phaseNames }, columns) {
    Object.assign(this, { size, slotMs, labels, phaseNames, start: [], ms: [], longestMs: 0 });
    if (size === 0) return;
    // They were packed in the order in which they ended.
    const order = Array.from({ length: size }, (_, i) => i).sort((a, b) => columns.start[a] - columns.start[b]);
    for (const [name, column] of Object.entries(columns)) this[name] = column.map((_, i) => column[order[i]]);
    for (const name of ["before", "after", "capacity", "old"]) this[name] = this[name].map(bytesOfCode);
    this.ms = this.micros.map((micros) => micros / 1000);
    this.totalMs = this.micros.map((micros, i) => (micros + this.otherMicros[i]) / 1000);
    this.longestMs = this.ms.reduce((a, b) => Math.max(a, b));
  }

  /** The index of the first event that starts at or after a time. */
  indexAt(ms) {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.start[middle] < ms) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The indexes of the events that start in a range. */
  within({ min, max }) {
    const from = this.indexAt(min);
    return Array.from({ length: Math.max(0, this.indexAt(max) - from) }, (_, i) => from + i);
  }

  /** The indexes of the events that overlap a range. */
  overlapping({ min, max }) {
    return this.within({ min: min - this.longestMs, max }).filter((i) => this.start[i] + this.ms[i] >= min);
  }

  /** The longest of some events; undefined of none. */
  longestOf(indexes) {
    return indexes.reduce((best, i) => (this.ms[i] > this.ms[best] ? i : best), indexes[0]);
  }

  withId(id) {
    return this.size ? [...this.id.keys()].filter((i) => this.id[i] === id) : [];
  }

  labelOf(i) {
    return this.labels[this.label[i]];
  }

  /** Such as "GC(54) Full". */
  nameOf(i) {
    return (this.id[i] < 0 ? "" : `GC(${this.id[i]}) `) + this.labelOf(i).kind;
  }

  phasesOf(i) {
    return [0, 1, 2]
      .filter((place) => this["phase" + place][i] >= 0)
      .map((place) => `${this.phaseNames[this["phase" + place][i]]} ${this["percent" + place][i]}%`);
  }
}
