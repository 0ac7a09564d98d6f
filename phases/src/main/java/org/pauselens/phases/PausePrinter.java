package org.pauselens.phases;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.histograms.AgeTable;

/** Prints a pause in the form that its collector uses. */
final class PausePrinter {
    private static final int STEP_DECIMALS = 3;

    /** The phase names that a reader recognises in a step's closing line. */
    private static final Pattern STEP_NAME =
            Pattern.compile("(?!Pause |Concurrent |Using |Preclean )(Phase \\d+: |Collect gen: )?[A-Z][^:,=]{0,60}");

    private final Run run;
    private final UnifiedLogWriter log;
    private final OptionalInt decimals;

    PausePrinter(Run run, UnifiedLogWriter log, OptionalInt decimals) {
        this.run = run;
        this.log = log;
        this.decimals = decimals;
    }

    void print(Pause pause) {
        String title = "Pause " + pause.kind()
                + pause.cause().map(cause -> " (" + cause + ")").orElse("");
        JdkDialect dialect = JdkDialect.of(run, pause);
        PhasePrinter rows = new PhasePrinter(log, dialect, decimals);
        if (HeapPrinter.is(run, Names.Collector.ZGC)) {
            log.atEndOf(pause.start(), pause.durationNanos());
            rows.tree(pause.phases(), PhasePlacement.PAUSE);
            log.info("gc,phases", RunPrinter.zgcTitle(title) + figures(pause));
            return;
        }
        log.atStartOf(pause.start());
        log.info("gc,start", title);
        pause.workers().ifPresent(workers -> log.info("gc,task", workers(pause, workers)));
        log.atEndOf(pause.start(), pause.durationNanos());
        if (hasSteps(pause)) {
            steps(pause.phases(), PhasePlacement.PAUSE, rows);
        } else {
            rows.tree(pause.phases(), PhasePlacement.PAUSE);
        }
        pause.ages()
                .ifPresent(ages -> AgeTable.print(
                        ages,
                        text -> log.line(LogLevel.DEBUG, "gc,age", text),
                        text -> log.line(LogLevel.TRACE, "gc,age", dialect.ageLine(text))));
        String marksInTitle = marks(pause.marks(), dialect);
        HeapPrinter.spaces(run, pause, log);
        log.info("gc", title + marksInTitle + figures(pause));
        pause.cpu()
                .ifPresent(cpu -> log.info(
                        "gc,cpu",
                        "User=" + seconds(cpu.userNanos()) + " Sys=" + seconds(cpu.systemNanos()) + " Real="
                                + seconds(cpu.realNanos())));
    }

    private String workers(Pause pause, int workers) {
        String task = pause.isYoung() ? "evacuation" : pause.isFull() ? "full compaction" : pause.kind();
        return "Using " + workers + " workers of "
                + Math.max(workers, run.parallelWorkers().orElse(0)) + " for " + task;
    }

    /** Whether it has steps. G1's young pauses, and those of a program's own recorder, have only indented rows. */
    private boolean hasSteps(Pause pause) {
        return switch (run.collector().orElse("")) {
            case Names.Collector.SERIAL, Names.Collector.PARALLEL, Names.Collector.CMS -> true;
            case Names.Collector.G1 -> !pause.isYoung();
            default -> pause.isFull();
        };
    }

    /** A step has a line at its start and one with its time at its end, and its parts lie between them. */
    private void steps(List<Phase> phases, PhasePlacement parent, PhasePrinter rows) {
        for (Phase phase : phases) {
            if (!canBeStep(phase)) {
                rows.tree(List.of(phase), parent);
                continue;
            }
            PhasePlacement place = parent.step(phase.name());
            log.line(place.level(), "gc,phases,start", phase.name());
            steps(phase.children(), place, rows);
            log.line(place.level(), "gc,phases", phase.name() + " " + millis(phase.durationNanos()));
        }
    }

    private boolean canBeStep(Phase phase) {
        return phase.workers().isEmpty()
                && phase.items().isEmpty()
                && phase.durationNanos() >= 0
                && decimals.orElse(PrintfDecimals.needed(phase.durationNanos())) <= STEP_DECIMALS
                && STEP_NAME.matcher(phase.name()).matches();
    }

    /** Prints the marks that have lines of their own, and returns those that belong in the closing title. */
    private String marks(Set<String> marks, JdkDialect dialect) {
        if (marks.contains(Names.Mark.PROMOTION_FAILED)) {
            log.info("gc,promotion", "Promotion failed");
        }
        if (marks.contains(Names.Mark.CONCURRENT_MODE_FAILURE)) {
            log.info("gc", "Concurrent mode failure");
        }
        if (marks.contains(Names.Mark.CONCURRENT_MODE_INTERRUPTED)) {
            log.info("gc", "Concurrent mode interrupted");
        }
        if (marks.contains(Names.Mark.UPGRADED_TO_FULL)) {
            log.info("gc", "Degenerated GC upgrading to Full GC");
        }
        if (marks.contains(Names.Mark.INCLUDES_SWEEP)) {
            log.info("gc", "Swept the whole heap");
        }
        boolean failed = marks.contains(Names.Mark.EVACUATION_FAILURE);
        if (marks.contains(Names.Mark.PINNED)) {
            return failed ? " (Evacuation Failure: Allocation / Pinned)" : " (Evacuation Failure: Pinned)";
        }
        if (failed && dialect.evacuationFailure().isEmpty()) {
            log.info("gc", "To-space exhausted");
        }
        return failed ? dialect.evacuationFailure() : "";
    }

    private String figures(Pause pause) {
        return pause.heap().map(heap -> " " + HeapPrinter.change(heap)).orElse("") + " "
                + millis(pause.durationNanos());
    }

    /** A time in a closing line, which has three decimals unless it needs more. */
    String millis(long nanos) {
        return PrintfDecimals.millis(nanos, Math.max(STEP_DECIMALS, decimals.orElse(PrintfDecimals.needed(nanos))))
                + "ms";
    }

    private static String seconds(long nanos) {
        return PrintfDecimals.seconds(nanos, 2) + "s";
    }
}
