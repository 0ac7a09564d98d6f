package org.pauselens.api.summary;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;

/** The kinds of detail that a JVM can log, with the option for each. Later releases may add some. */
public enum LogDetail {
    /** Times on the lines. */
    TIMESTAMPS("timestamps", "-XX:+PrintGCTimeStamps"),
    /** The pauses themselves, which ZGC logs apart from its cycles. */
    PAUSES("pauses", "-XX:+PrintGCDetails"),
    /** Generation sizes, processor times, top-level phases and the JVM's settings. */
    BASICS("phases, generations and CPU times", "-XX:+PrintGCDetails"),
    /** The phases below the top level, with their workers. */
    SUB_PHASES("sub-phases and workers", "-XX:+PrintGCDetails"),
    /** The phases of Shenandoah's pauses, which only its statistics table has. */
    SHENANDOAH_PHASES("phases", "-XX:+PrintGCDetails"),
    /** Age tables and tenuring thresholds. */
    AGES("age tables", "-XX:+PrintTenuringDistribution"),
    /** Stopped time and time to safepoint. */
    SAFEPOINTS("safepoints", "-XX:+PrintGCApplicationStoppedTime"),
    /**
     * The time for which Shenandoah slowed the threads that allocate.
     *
     * @since 1.1
     */
    PACING("pacing", "-XX:+PrintGCDetails"),
    /**
     * The time for which ZGC made threads wait.
     *
     * @since 1.1
     */
    STALLS("allocation stalls", "-XX:+PrintGCDetails"),
    /**
     * The time for each kind of reference object.
     *
     * @since 1.1
     */
    REFERENCES("reference processing", "-XX:+PrintReferenceGC"),
    /**
     * Each worker's times. A recording can have them, but only a log sets copying apart, as {@link #SUB_PHASES} does.
     *
     * @since 1.1
     */
    WORKERS("workers", "-XX:+PrintGCDetails");

    private final String description;
    private final String legacyOption;

    LogDetail(String description, String legacyOption) {
        this.description = description;
        this.legacyOption = legacyOption;
    }

    /**
     * {@return this detail as missing from the run, with the option that the run's JDK understands} For a recording that is
     * a list of its settings, if any give the detail. From JDK 9 it is one whole {@code -Xlog} option with every detail, as
     * a further option would write to the console and leave the file as it was. For a VM other
     * than HotSpot the option is mostly empty, and the host leaves such a detail out of the report.
     */
    public MissingDetail missingFrom(Run run) {
        String format = run.format().orElse("");
        if (!run.isHotSpot()) {
            boolean isKnown = this == TIMESTAMPS && format.equals(Names.Format.NATIVE_IMAGE);
            return MissingDetail.of(description, isKnown ? legacyOption : "");
        }
        String settings = format.equals(Names.Format.JFR)
                ? recordingSettings(run.jdkFeature().orElse(0))
                : "";
        if (!settings.isEmpty()) {
            return MissingDetail.of(description, settings);
        }
        boolean legacy = format.equals(Names.Format.LEGACY) || run.jdkFeature().orElse(Integer.MAX_VALUE) <= 8;
        return MissingDetail.of(
                description,
                legacy ? legacyOption : unifiedOption(run.collector().orElse("")));
    }

    private static String unifiedOption(String collector) {
        String ofCollector = switch (collector) {
            case Names.Collector.SHENANDOAH -> ",gc+stats";
            case Names.Collector.SERIAL, Names.Collector.CMS -> ",gc+phases+ref=debug";
            default -> "";
        };
        return "-Xlog:gc*,gc+phases=debug,gc+age=trace,safepoint" + ofCollector + ":file=gc.log:time,uptime,level,tags";
    }

    private String recordingSettings(int jdk) {
        return switch (this) {
            case PAUSES -> "jdk.GarbageCollection#enabled=true,jdk.GCPhasePause#enabled=true";
            case BASICS -> jdk >= 20 ? "jdk.GCCPUTime#enabled=true,jdk.GCHeapSummary#enabled=true" : "";
            case WORKERS -> jdk >= 12 ? "jdk.GCPhaseParallel#enabled=true" : "";
            case AGES -> "jdk.TenuringDistribution#enabled=true";
            case SAFEPOINTS ->
                "jdk.SafepointBegin#enabled=true,jdk.SafepointBegin#threshold=0ms,"
                        + "jdk.ExecuteVMOperation#enabled=true,jdk.ExecuteVMOperation#threshold=0ms";
            case STALLS -> jdk >= 15 ? "jdk.ZAllocationStall#enabled=true" : "";
            default -> "";
        };
    }
}
