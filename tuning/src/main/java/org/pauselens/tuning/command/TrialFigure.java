package org.pauselens.tuning.command;

import java.util.function.ToLongFunction;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.tuning.trial.TrialFigures;

/** The figures of a trial that a result shows. Less is better in each. */
enum TrialFigure {
    TIME("time", "Program time", Quantity.DURATION, TrialFigures::timeNanos),
    CPU("cpu", "Program CPU", Quantity.DURATION, TrialFigures::cpuNanos),
    COLLECTOR_CPU("gcCpu", "Collector CPU", Quantity.DURATION, TrialFigures::collectorCpuNanos),
    LOST("pausedOrStalled", "Paused or stalled", Quantity.DURATION, TrialFigures::lostNanos),
    LONGEST_WAIT("longestWait", "Longest wait", Quantity.DURATION, TrialFigures::longestWaitNanos),
    HEAP("heap", "Heap", Quantity.BYTES, TrialFigures::heapBytes);

    final String label;
    private final String stem;
    private final Quantity quantity;

    @SuppressWarnings("ImmutableEnumChecker") // An accessor has no state.
    final ToLongFunction<TrialFigures> reader;

    TrialFigure(String stem, String label, Quantity quantity, ToLongFunction<TrialFigures> reader) {
        this.stem = stem;
        this.label = label;
        this.quantity = quantity;
        this.reader = reader;
    }

    SectionValue shown(double amount) {
        return SectionValue.of(quantity, amount);
    }

    SectionValue of(TrialFigures trial) {
        return shown((double) reader.applyAsLong(trial));
    }

    /** Its key in JSON, where times are milliseconds and sizes bytes. */
    String key() {
        return stem + (quantity == Quantity.DURATION ? "Ms" : "Bytes");
    }

    Object inJson(double amount) {
        if (quantity == Quantity.DURATION) {
            return Math.round(amount / 1e3) / 1e3;
        }
        return Math.round(amount);
    }
}
