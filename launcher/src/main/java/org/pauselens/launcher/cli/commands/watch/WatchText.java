package org.pauselens.launcher.cli.commands.watch;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.summary.events.LargestPhases;

/** Pauses and figures as a watch shows them. */
final class WatchText {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss.SSS", Locale.ROOT);
    private static final int KILO = 10;
    private static final int MEGA = 20;

    private WatchText() {}

    /** When, which, how long, what kind, the heap, and the phase that took longest. */
    static String pause(Pause pause) {
        return pause(pause, Integer.MAX_VALUE);
    }

    /** The same, without the last fields if they do not fit. */
    static String pause(Pause pause, int columns) {
        List<String> line = new ArrayList<>();
        pause.start().ifPresent(start -> line.add(time(start)));
        pause.id().ifPresent(id -> line.add("GC(" + id + ")"));
        line.add(format("%11s", Amounts.exactDuration(pause.durationNanos())));
        String cause = pause.cause().map(why -> " (" + why + ")").orElse("");
        int kindPlace = line.size();
        line.add(pause.kind() + cause);
        pause.marks().forEach(mark -> line.add("[" + mark + "]"));
        pause.heap().ifPresent(heap -> line.add(size(heap.beforeBytes()) + "->" + size(heap.afterBytes())));
        PhaseTable phases = pause.phaseTable();
        for (int row : new LargestPhases().of(phases, 1)) {
            line.add(phases.rows().get(row).name() + " " + Amounts.exactDuration(phases.value(row)));
        }
        while (String.join("  ", line).length() > columns && line.size() > 1) {
            if (line.size() == kindPlace + 2 && !line.get(kindPlace).equals(pause.kind())) {
                line.set(kindPlace, pause.kind());
            } else {
                line.remove(line.size() - 1);
            }
        }
        return String.join("  ", line);
    }

    private static String time(Timestamp start) {
        return start.dateTime().map(TIME::format).orElseGet(() -> Amounts.fixed(start.nanos() / 1e9, 3) + "s");
    }

    /** The text in lines that break at spaces, the later ones indented. Only a word longer than a line is split. */
    static List<String> wrapped(String text, int columns) {
        List<String> lines = new ArrayList<>();
        String rest = Terminal.plain(text);
        while (rest.length() > columns) {
            int space = rest.lastIndexOf(' ', columns);
            // A number stays with its unit.
            while (space > 2 && Character.isDigit(rest.charAt(space - 1))) {
                space = rest.lastIndexOf(' ', space - 1);
            }
            space = space > 2 ? space : rest.lastIndexOf(' ', columns);
            int end = space > 2 ? space : columns;
            lines.add(rest.substring(0, end));
            rest = "  " + rest.substring(end).strip();
        }
        lines.add(rest);
        return lines;
    }

    /** In the units of the JVM's own log. */
    static String size(long bytes) {
        return bytes >> MEGA > 0 || bytes == 0 ? (bytes >> MEGA) + "M" : (bytes >> KILO) + "K";
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
