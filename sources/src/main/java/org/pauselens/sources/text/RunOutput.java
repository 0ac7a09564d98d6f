package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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
    private final Function<Run, RunListener> runStarter;
    private final String name;
    private final String format;
    private final List<String> earlyWarnings = new ArrayList<>();
    private final List<String> earlyReasons = new ArrayList<>();
    private Run.Builder description;
    private @Nullable RunListener listener;
    private boolean described;
    private long warnings;
    private long reasons;

    /** Takes the name for its runs, and one of {@link Names.Format}. */
    public RunOutput(SourceContext context, String name, String format) {
        this(context, context::startRun, name, format);
    }

    /** The same, with another way to start runs. */
    public RunOutput(SourceContext context, Function<Run, RunListener> runStarter, String name, String format) {
        this.context = context;
        this.runStarter = runStarter;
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

    /** Whether the runs are named after that input alone, so that a warning need not name it. */
    public boolean isNamed(String inputName) {
        return inputName.isEmpty() || inputName.equals(name);
    }

    /** Warns about a line: where it is, the problem, and the line itself. */
    public void warn(Line line, String problem) {
        warn(line.inputName(), line.number(), problem + ": " + quote(line));
    }

    /** Warns about a line that has passed, by its {@link Line#inputName()} and number. */
    public void warn(String inputName, long lineNumber, String problem) {
        warn(place(inputName, lineNumber) + problem);
    }

    /** Warns of a line whose pause is lost. That makes the run incomplete, unless the log merely ends in the line. */
    public void warnOfLostPause(Line line, String problem) {
        warnOfLostPause(line.inputName(), line.number(), problem + ": " + quote(line), !line.terminated());
    }

    /** The same for a line that has passed, and a pause that may be lost only because the log begins or ends in it. */
    public void warnOfLostPause(String inputName, long lineNumber, String problem, boolean isAtAnEnd) {
        if (isAtAnEnd) {
            warn(inputName, lineNumber, problem);
        } else {
            warnIncomplete(place(inputName, lineNumber) + problem);
        }
    }

    private String place(String inputName, long lineNumber) {
        return (isNamed(inputName) ? "" : inputName + ", ") + "line " + lineNumber + ": ";
    }

    private static String quote(Line line) {
        int length = Math.min(line.length(), ParserLimits.QUOTED_BYTES);
        return new String(line.bytes(), line.start(), length, UTF_8) + (length < line.length() ? "..." : "");
    }

    /** Warns about the current run. */
    public void warn(String message) {
        if (++warnings > ParserLimits.WARNINGS_PER_RUN) {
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
        if (++reasons > ParserLimits.WARNINGS_PER_RUN) {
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
            long unshown = Math.max(0, warnings - ParserLimits.WARNINGS_PER_RUN)
                    + Math.max(0, reasons - ParserLimits.WARNINGS_PER_RUN);
            if (unshown > 0) {
                ending.onWarning(unshown + " more warnings are not shown");
            }
            ending.onEnd(description.build());
        }
        description = Run.builder(name).format(format);
        listener = null;
        described = false;
        warnings = 0;
        reasons = 0;
    }

    /** Whether the host has heard of the current run. */
    public boolean hasStartedRun() {
        return listener != null;
    }

    private RunListener listener() {
        RunListener current = listener;
        if (current == null) {
            current = runStarter.apply(description.build());
            listener = current;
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
