package org.pauselens.tuning.command;

import java.util.function.ToLongFunction;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.tuning.trial.TrialFigures;

/** The figures of a trial that a result shows. Less is better in each. */
enum ShownFigure {
    TIME("time", "Program time", SectionUnit.DURATION, TrialFigures::timeNanos),
    CPU("cpu", "Program CPU", SectionUnit.DURATION, TrialFigures::cpuNanos),
    COLLECTOR_CPU("gcCpu", "Collector CPU", SectionUnit.DURATION, TrialFigures::collectorCpuNanos),
    LOST("pausedOrStalled", "Paused or stalled", SectionUnit.DURATION, TrialFigures::lostNanos),
    LONGEST_WAIT("longestWait", "Longest wait", SectionUnit.DURATION, TrialFigures::longestWaitNanos),
    HEAP("heap", "Heap", SectionUnit.BYTES, TrialFigures::heapBytes);

    final String label;
    private final String stem;
    private final SectionUnit unit;

    @SuppressWarnings("ImmutableEnumChecker") // An accessor has no state.
    final ToLongFunction<TrialFigures> reader;

    ShownFigure(String stem, String label, SectionUnit unit, ToLongFunction<TrialFigures> reader) {
        this.stem = stem;
        this.label = label;
        this.unit = unit;
        this.reader = reader;
    }

    String shown(double amount) {
        return Amounts.value(SectionValue.of(unit, amount));
    }

    SectionValue of(TrialFigures trial) {
        return SectionValue.of(unit, (double) reader.applyAsLong(trial));
    }

    /** Its key in JSON, where times are milliseconds and sizes bytes. */
    String key() {
        return stem + (unit == SectionUnit.DURATION ? "Ms" : "Bytes");
    }

    Object inJson(double amount) {
        if (unit == SectionUnit.DURATION) {
            return Math.round(amount / 1e3) / 1e3;
        }
        return Math.round(amount);
    }
}
