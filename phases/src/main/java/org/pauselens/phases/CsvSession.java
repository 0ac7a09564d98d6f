package org.pauselens.phases;

import java.io.IOException;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.Options;

/** Writes the rows of {@link CsvSink}. A cell is empty where the input did not say. */
final class CsvSession extends TextSession {
    static final String HEADER = "run,input,pause,gc_id,start_uptime_ms,start_time,kind,cause,"
            + "depth,path,phase,duration_ms,counts_toward_parent,workers,worker_min_ms,worker_max_ms,worker_sum_ms,"
            + "heap_before_bytes,heap_after_bytes,heap_capacity_bytes,marks,items\r\n";
    private static final String FORMULA_STARTS = "=+-@\t\r\n\uFF1D\uFF0B\uFF0D\uFF20";

    private int runs;

    CsvSession(Options options) throws IOException {
        super(options);
        write(HEADER);
    }

    @Override
    public RunListener startRun(Run run) {
        String runCells = ++runs + "," + text(run.name()) + ",";
        return new RunListener() {
            private long pauses;

            @Override
            public void onPause(Pause pause) {
                write(rows(runCells + ++pauses + ",", pause));
            }
        };
    }

    private static StringBuilder rows(String firstCells, Pause pause) {
        Timestamp start = pause.start().orElse(null);
        String shared = firstCells
                + String.join(
                        ",",
                        number(pause.id()),
                        start == null || start.uptimeNanos().isEmpty()
                                ? ""
                                : millis(start.uptimeNanos().getAsLong()),
                        pause.start()
                                .flatMap(Timestamp::dateTime)
                                .map(
                                        start == null || start.isOffsetKnown()
                                                ? DateTimeFormatter.ISO_OFFSET_DATE_TIME::format
                                                : DateTimeFormatter.ISO_LOCAL_DATE_TIME::format)
                                .orElse(""),
                        text(pause.kind()),
                        text(pause.cause().orElse("")));
        StringBuilder rows = new StringBuilder(shared)
                .append(",0,,,")
                .append(millis(pause.durationNanos()))
                .append(",,");
        pause.workers().ifPresent(rows::append);
        rows.append(",,,,")
                .append(pause.heap()
                        .map(heap -> heap.beforeBytes() + "," + heap.afterBytes() + "," + number(heap.capacityBytes()))
                        .orElse(",,"))
                .append(',')
                .append(text(String.join("; ", pause.marks())))
                .append(",\r\n");
        appendPhases(rows, shared, pause.phases(), 1, "");
        return rows;
    }

    private static void appendPhases(StringBuilder rows, String shared, List<Phase> phases, int depth, String above) {
        for (Phase phase : phases) {
            String path = above + phase.name();
            rows.append(shared).append(',').append(depth).append(',');
            rows.append(text(path)).append(',').append(text(phase.name())).append(',');
            rows.append(phase.isTimestamp() ? "" : millis(phase.durationNanos()))
                    .append(',');
            rows.append(phase.countsTowardParent()).append(',');
            rows.append(phase.workers()
                    .map(workers -> workerCells(workers, phase.isTimestamp()))
                    .orElse(",,,"));
            StringJoiner items = new StringJoiner("; ");
            for (WorkItem item : phase.items()) {
                items.add(item.name() + "=" + item.count());
            }
            rows.append(",,,,,").append(text(items.toString())).append("\r\n");
            appendPhases(rows, shared, phase.children(), depth + 1, path + " > ");
        }
    }

    private static String workerCells(WorkerValues workers, boolean isTimestamp) {
        return workers.workers() + "," + millis(workers.min()) + "," + millis(workers.max()) + ","
                + (isTimestamp ? "" : millis(workers.sum()));
    }

    private static String millis(long nanos) {
        return PrintfDecimals.millis(nanos, Math.max(1, PrintfDecimals.needed(nanos)));
    }

    private static String number(OptionalLong value) {
        return value.isPresent() ? Long.toString(value.getAsLong()) : "";
    }

    /**
     * An apostrophe keeps a spreadsheet from taking text for a formula. Some split cells at semicolons or tabs and ignore
     * quotes that do not start a cell, so text after those gets one too.
     */
    private static String text(String value) {
        StringBuilder cell = new StringBuilder(value.length() + 2);
        boolean mayStartCell = true;
        boolean needsQuotes = false;
        for (int i = 0; i < value.length(); i++) {
            char next = value.charAt(i);
            if (mayStartCell && FORMULA_STARTS.indexOf(next) >= 0 && (i == 0 || next > ' ')) {
                cell.append('\'');
            }
            boolean separates = next == ';' || next == '\t' || next == '\r' || next == '\n';
            mayStartCell = separates || (mayStartCell && (next == ' ' || next == '"'));
            needsQuotes |= separates || next == ',' || next == '"';
            // A control character would steer the terminal that shows the file.
            cell.append(Character.isISOControl(next) && !separates ? '?' : next);
            if (next == '"') {
                cell.append(next);
            }
        }
        return needsQuotes ? "\"" + cell + "\"" : cell.toString();
    }
}
