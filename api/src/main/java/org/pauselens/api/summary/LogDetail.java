package org.pauselens.api.summary;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;

/** The kinds of detail that a JVM can log, with the option for each. Later releases may add some. */
public enum LogDetail {
    /** Times on the lines. */
    TIMESTAMPS("timestamps", "-Xlog:gc*:file=gc.log:time,uptime,level,tags", "-XX:+PrintGCTimeStamps"),
    /** The pauses themselves, which ZGC logs apart from its cycles. */
    PAUSES("pauses", "-Xlog:gc*", "-XX:+PrintGCDetails"),
    /** Generation sizes, processor times, top-level phases and the JVM's settings. */
    BASICS("phases, generations and CPU times", "-Xlog:gc*", "-XX:+PrintGCDetails"),
    /** The phases below the top level, with their workers. */
    SUB_PHASES("sub-phases and workers", "-Xlog:gc+phases=debug", "-XX:+PrintGCDetails"),
    /** The phases of Shenandoah's pauses, which only its statistics table has. */
    SHENANDOAH_PHASES("phases", "-Xlog:gc+stats", "-XX:+PrintGCDetails"),
    /** Age tables and tenuring thresholds. */
    AGES("age tables", "-Xlog:gc+age=trace", "-XX:+PrintTenuringDistribution"),
    /** Stopped time and time to safepoint. */
    SAFEPOINTS("safepoints", "-Xlog:safepoint", "-XX:+PrintGCApplicationStoppedTime"),
    /**
     * The time for which Shenandoah slowed the threads that allocate.
     *
     * @since 1.1
     */
    PACING("pacing", "-Xlog:gc+stats", "-XX:+PrintGCDetails");

    private final String description;
    private final String unifiedOption;
    private final String legacyOption;

    LogDetail(String description, String unifiedOption, String legacyOption) {
        this.description = description;
        this.unifiedOption = unifiedOption;
        this.legacyOption = legacyOption;
    }

    /** {@return this detail as missing from the run, with the option that the run's JDK understands} */
    public MissingDetail missingFrom(Run run) {
        boolean legacy = run.format().orElse("").equals(Names.Format.LEGACY)
                || run.jdkFeature().orElse(Integer.MAX_VALUE) <= 8;
        return MissingDetail.of(description, legacy ? legacyOption : unifiedOption);
    }
}
