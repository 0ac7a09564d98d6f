package org.pauselens.phases;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

/** Prints phases as HotSpot's {@code gc,phases} lines. */
final class PhaseLines {
    /** The counts whose titles HotSpot prints without a colon. */
    private static final Set<String> BARE_COUNTS =
            Set.of("Dead", "Total", "Copied Bytes", "LAB Waste", "LAB Undo Waste", "Scanned Nmethods");

    private final LogLines lines;
    private final RowFormat format;
    private final int mostDecimals;

    PhaseLines(LogLines lines) {
        this(lines, RowFormat.JDK_17, RowFormat.JDK_17.decimals());
    }

    /** A line gets more decimals than the format's, up to the most given, if it would otherwise be rounded. */
    PhaseLines(LogLines lines, RowFormat format, int mostDecimals) {
        this.lines = lines;
        this.format = format;
        this.mostDecimals = mostDecimals;
    }

    void tree(List<Phase> phases, Place parent) {
        for (Phase phase : phases) {
            Place place = parent.child(phase.name(), phase.isTimestamp());
            own(phase, place);
            tree(phase.children(), place);
        }
    }

    /** Prints a phase and its counts, but not its children. */
    void own(Phase phase, Place place) {
        WorkerValues workers = phase.workers().orElse(null);
        if (workers == null) {
            long nanos = phase.durationNanos();
            print(place, phase.name() + ": " + Decimals.millis(nanos, decimals(nanos)) + "ms");
        } else {
            row(phase.name(), phase.isTimestamp() ? RowFormat.Unit.TIMESTAMP : RowFormat.Unit.TIME, workers, place);
        }
        for (WorkItem item : phase.items()) {
            if (item.workers().isPresent()) {
                row(item.name(), RowFormat.Unit.COUNT, item.workers().get(), place.item(true));
            } else {
                print(place.item(false), item.name() + ": " + item.count());
            }
        }
    }

    /** Prints a summary, or that the row was skipped, and each worker's value where that is known. */
    void row(String name, RowFormat.Unit unit, @Nullable WorkerValues values, Place place) {
        boolean isWeak = place.family() == Place.Family.WEAK;
        boolean isCount = unit == RowFormat.Unit.COUNT;
        String title = name + (isCount ? (BARE_COUNTS.contains(name) ? "" : ":") : (isWeak ? "" : " (ms):"));
        if (values == null) {
            print(place, format.summary(title, unit, null));
            return;
        }
        List<OptionalLong> slots = values.slots();
        RowFormat fitted = new RowFormat(format.titleWidth(), decimals(values, unit, slots));
        print(place, fitted.summary(title, unit, values));
        if (!slots.isEmpty()) {
            String margin = place.margin() + (isWeak && !isCount ? "  " : "");
            String tags = isWeak ? place.tags() : "gc,phases,task";
            lines.line(LogLevel.TRACE, tags, margin + fitted.detail(unit, slots));
        }
    }

    private int decimals(WorkerValues values, RowFormat.Unit unit, List<OptionalLong> slots) {
        int decimals = Math.max(decimals(values.min()), decimals(values.max()));
        if (unit == RowFormat.Unit.TIME) {
            decimals = Math.max(decimals, decimals(values.sum()));
        }
        for (OptionalLong slot : slots) {
            decimals = Math.max(decimals, decimals(slot.orElse(0)));
        }
        return decimals;
    }

    private int decimals(long nanos) {
        return Math.max(format.decimals(), Math.min(mostDecimals, Decimals.needed(nanos)));
    }

    private void print(Place place, String text) {
        lines.line(place.level(), place.tags(), place.margin() + text);
    }
}
