package org.pauselens.launcher.cli.commands.watch;

import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;

/** Pauses and figures as a watch shows them. */
final class WatchText {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss.SSS", Locale.ROOT);
    private static final int KILO = 10;
    private static final int MEGA = 20;

    private WatchText() {}

    /** When, which, how long, what kind, the heap, and the phase that took longest. */
    static String pause(Pause pause) {
        StringJoiner line = new StringJoiner("  ");
        pause.start().ifPresent(start -> line.add(time(start)));
        pause.id().ifPresent(id -> line.add("GC(" + id + ")"));
        line.add(format("%11s", Amounts.exactDuration(pause.durationNanos())));
        line.add(pause.kind() + pause.cause().map(cause -> " (" + cause + ")").orElse(""));
        pause.marks().forEach(mark -> line.add("[" + mark + "]"));
        pause.heap().ifPresent(heap -> line.add(size(heap.beforeBytes()) + "->" + size(heap.afterBytes())));
        leaves(pause.phases())
                .max(Comparator.comparingLong(Phase::durationNanos))
                .ifPresent(phase -> line.add(phase.name() + " " + Amounts.exactDuration(phase.durationNanos())));
        return line.toString();
    }

    /** Replaces each phase by its parts if they account for over half of it. */
    private static Stream<Phase> leaves(List<Phase> phases) {
        return phases.stream().filter(Phase::countsTowardParent).flatMap(phase -> {
            long partsNanos = phase.children().stream()
                    .filter(Phase::countsTowardParent)
                    .mapToLong(Phase::durationNanos)
                    .sum();
            return partsNanos > phase.durationNanos() / 2 ? leaves(phase.children()) : Stream.of(phase);
        });
    }

    private static String time(Timestamp start) {
        return start.dateTime().map(TIME::format).orElseGet(() -> Amounts.fixed(start.nanos() / 1e9, 3) + "s");
    }

    /** In the units of the JVM's own log. */
    static String size(long bytes) {
        return bytes >> MEGA > 0 || bytes == 0 ? (bytes >> MEGA) + "M" : (bytes >> KILO) + "K";
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
