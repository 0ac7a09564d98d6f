package org.pauselens.phases;

import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

/** Prints phases as HotSpot's {@code gc,phases} lines. */
final class PhasePrinter {
    private static final Pattern NUMBERED = Pattern.compile("Phase \\d: [^:]*");

    private final LogLineConsumer lines;
    private final JdkDialect dialect;
    private final RowFormat format;
    private final int mostDecimals;

    PhasePrinter(LogLineConsumer lines) {
        this(lines, JdkDialect.DEFAULT, OptionalInt.of(JdkDialect.DEFAULT.decimals()));
    }

    /** Without fixed decimals, a line has as many as its JDK prints, or more if the time needs them to be exact. */
    PhasePrinter(LogLineConsumer lines, JdkDialect dialect, OptionalInt fixedDecimals) {
        this.lines = lines;
        this.dialect = dialect;
        format = new RowFormat(dialect.titleWidth(), fixedDecimals.orElse(dialect.decimals()));
        mostDecimals = fixedDecimals.orElse(PrintfDecimals.MOST);
    }

    void tree(List<Phase> phases, PhasePlacement parent) {
        for (Phase phase : phases) {
            PhasePlacement place = parent.child(phase.name());
            own(phase, place);
            tree(phase.children(), place);
        }
    }

    /** Prints a phase and its counts, but not its children. */
    void own(Phase phase, PhasePlacement place) {
        WorkerValues workers = phase.workers().orElse(null);
        if (workers == null) {
            long nanos = phase.durationNanos();
            print(place, readable(phase.name()) + ": " + PrintfDecimals.millis(nanos, decimals(nanos)) + "ms");
        } else {
            row(
                    phase.name(),
                    phase.isTimestamp() ? RowFormat.RowUnit.TIMESTAMP : RowFormat.RowUnit.TIME,
                    workers,
                    place);
        }
        String heading = "";
        for (WorkItem item : phase.items()) {
            int kindEnd = item.name().indexOf("Reference ") + "Reference".length();
            if (item.workers().isPresent()) {
                row(item.name(), RowFormat.RowUnit.COUNT, item.workers().get(), place.item(true));
            } else if (item.name().contains("Reference ")
                    && place.name().endsWith(PhasePlacement.REFERENCE_PROCESSING)) {
                // SoftReference Discovered is printed as Discovered under SoftReference.
                String kind = item.name().substring(0, kindEnd);
                if (!kind.equals(heading)) {
                    heading = kind;
                    print(place.item(false), readable(kind) + ":");
                }
                print(place.item(false), "  " + readable(item.name().substring(kindEnd + 1)) + ": " + item.count());
            } else {
                print(place.item(false), readable(item.name()) + ": " + item.count());
            }
        }
    }

    /** Prints a summary, or that the row was skipped, and each worker's value where that is known. */
    void row(String name, RowFormat.RowUnit unit, @Nullable WorkerValues values, PhasePlacement place) {
        boolean isWeak = place.family() == PhasePlacement.Subsystem.WEAK;
        boolean isCount = unit == RowFormat.RowUnit.COUNT;
        String title =
                startingWithLetter(name) + (isCount ? (dialect.hasNoColon(name) ? "" : ":") : (isWeak ? "" : " (ms):"));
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

    /** Readers end a name at its first colon, except in names such as {@code Phase 1: Mark}. */
    private static String readable(String name) {
        boolean isPlain = name.indexOf(':') < 0 || NUMBERED.matcher(name).matches();
        return startingWithLetter(isPlain ? name : name.replace(':', ';'));
    }

    /** Readers take an indented line that does not start with a letter for a list of workers' values. */
    private static String startingWithLetter(String name) {
        return !name.isEmpty() && Character.isLetter(name.charAt(0)) ? name : "Phase " + name;
    }

    private int decimals(WorkerValues values, RowFormat.RowUnit unit, List<OptionalLong> slots) {
        int decimals = Math.max(decimals(values.min()), decimals(values.max()));
        decimals = Math.max(
                decimals, decimals(unit == RowFormat.RowUnit.TIME ? values.sum() : values.sum() / values.workers()));
        for (OptionalLong slot : slots) {
            decimals = Math.max(decimals, decimals(slot.orElse(0)));
        }
        return decimals;
    }

    private int decimals(long nanos) {
        return Math.max(format.decimals(), Math.min(mostDecimals, PrintfDecimals.needed(nanos)));
    }

    private void print(PhasePlacement place, String text) {
        lines.line(place.level(), place.tags(), place.margin() + text);
    }
}
