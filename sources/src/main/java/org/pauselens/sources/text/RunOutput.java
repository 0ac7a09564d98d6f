package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.SourceContext;

/**
 * A parser's way out to the host, for one run after another. A run starts with its first event, so that the host hears
 * of it with the whole header; one without events starts when it ends.
 */
public final class RunOutput {
    private final SourceContext context;
    private final String name;
    private final String format;
    private final List<String> earlyWarnings = new ArrayList<>();
    private final List<String> earlyReasons = new ArrayList<>();
    private Run.Builder description;
    private @Nullable RunListener listener;
    private boolean described;
    private long warnings;
    private long reasons;
    private int runs;

    /** Takes the name for its runs, and one of {@link Names.Format}. */
    public RunOutput(SourceContext context, String name, String format) {
        this.context = context;
        this.name = name;
        this.format = format;
        description = Run.builder(name).format(format);
    }

    /**
     * The current run's description, to add to. Call this for each change, and do not keep the builder: the host is
     * told before the next event. A run that was described is reported even if it has no events.
     */
    public Run.Builder describe() {
        described = true;
        return description;
    }

    public void event(Event event) {
        listener().onEvent(event);
    }

    /** Warns about a line: where it is, the problem, and the line itself. */
    public void warn(Line line, String problem) {
        int length = Math.min(line.end() - line.start(), Limits.QUOTED_BYTES);
        String quoted = new String(line.bytes(), line.start(), length, UTF_8);
        boolean cut = length < line.end() - line.start();
        warn(line.inputName(), line.number(), problem + ": " + quoted + (cut ? "..." : ""));
    }

    /** Warns about a line that has passed, by its {@link Line#inputName()} and number. */
    public void warn(String inputName, long lineNumber, String problem) {
        warn((inputName.isEmpty() || inputName.equals(name) ? "" : inputName + ", ") + "line " + lineNumber + ": "
                + problem);
    }

    /** Warns about the current run. */
    public void warn(String message) {
        if (++warnings > Limits.WARNINGS_PER_RUN) {
            return;
        }
        if (listener == null) {
            earlyWarnings.add(message);
        } else {
            listener.onWarning(message);
        }
    }

    /** Says why pauses of the current run are known or likely to be missing. Other warnings never crowd this out. */
    public void warnIncomplete(String reason) {
        if (++reasons > Limits.WARNINGS_PER_RUN) {
            return;
        }
        if (listener == null) {
            earlyReasons.add(reason);
        } else {
            listener.onIncomplete(reason);
        }
    }

    /** Ends the current run, if anything was said about it. What follows belongs to a new one. */
    public void endRun() {
        if (listener == null && !described) {
            for (String message : earlyWarnings) {
                context.warn(name + ": " + message);
            }
            earlyWarnings.clear();
            earlyReasons.forEach(reason -> context.warnIncomplete(name + ": " + reason));
            earlyReasons.clear();
        } else {
            described &= listener == null; // onEnd brings the last changes.
            RunListener ending = listener();
            if (warnings > Limits.WARNINGS_PER_RUN) {
                ending.onWarning((warnings - Limits.WARNINGS_PER_RUN) + " more warnings are not shown");
            }
            ending.onEnd(description.build());
        }
        description = Run.builder(name).format(format);
        listener = null;
        described = false;
        warnings = 0;
        reasons = 0;
    }

    /** How many runs have been started. */
    public int runs() {
        return runs;
    }

    private RunListener listener() {
        RunListener current = listener;
        if (current == null) {
            current = context.startRun(description.build());
            listener = current;
            runs++;
            for (String message : earlyWarnings) {
                current.onWarning(message);
            }
            earlyWarnings.clear();
            earlyReasons.forEach(current::onIncomplete);
            earlyReasons.clear();
        } else if (described) {
            current.onUpdate(description.build());
        }
        described = false;
        return current;
    }
}
