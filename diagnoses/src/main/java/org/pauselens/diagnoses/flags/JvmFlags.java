package org.pauselens.diagnoses.flags;

import java.util.List;
import java.util.Optional;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.diagnoses.facts.RunLookup;

/**
 * Which flags a run's JVM has. Each sentence of advice is searched for flags here, so that no rule can suggest
 * one that the JVM would refuse or ignore. Where the input does not name the JDK, a flag must be in every release that
 * can have written it.
 */
public final class JvmFlags {
    static final int OLDEST = 6;
    static final int NEWEST = Integer.MAX_VALUE;
    static final String EXPERIMENTAL = "-XX:+UnlockExperimentalVMOptions";
    static final String DIAGNOSTIC = "-XX:+UnlockDiagnosticVMOptions";

    private static final String PREFIX = "-XX:";
    private static final String G1 = Names.Collector.G1;
    private static final String CMS = Names.Collector.CMS;
    private static final String PARALLEL = Names.Collector.PARALLEL;
    private static final String SERIAL = Names.Collector.SERIAL;
    private static final String ZGC = Names.Collector.ZGC;
    private static final String SHENANDOAH = Names.Collector.SHENANDOAH;

    /** A flag that came in an update, such as 8u191, is listed from a later release: logs seldom name the update. */
    static final List<FlagSupport> TABLE = List.of(
            flag("ActiveProcessorCount", 10, NEWEST),
            flag("AlwaysPreTouch", OLDEST, NEWEST),
            flag("CMSInitiatingOccupancyFraction", OLDEST, 13, CMS),
            flag("CompressedClassSpaceSize", 8, NEWEST),
            flag("ConcGCThreads", 7, NEWEST, G1, CMS, ZGC, SHENANDOAH),
            flag("DisableExplicitGC", OLDEST, NEWEST),
            flag("ExitOnOutOfMemoryError", 9, NEWEST),
            flag("ExplicitGCInvokesConcurrent", OLDEST, NEWEST, G1, CMS, SHENANDOAH),
            flag("G1ConcRefinementThreads", 7, NEWEST, G1),
            flag("G1HeapRegionSize", 7, NEWEST, G1),
            flag("G1HeapWastePercent", 8, NEWEST, G1),
            flag("G1MaxNewSizePercent", 8, NEWEST, G1).behind(EXPERIMENTAL),
            flag("G1MixedGCCountTarget", 8, NEWEST, G1),
            flag("G1MixedGCLiveThresholdPercent", 8, NEWEST, G1).behind(EXPERIMENTAL),
            flag("G1NewSizePercent", 8, NEWEST, G1).behind(EXPERIMENTAL),
            flag("G1RSetUpdatingPauseTimePercent", 7, NEWEST, G1),
            flag("G1ReservePercent", 7, NEWEST, G1),
            flag("G1UseAdaptiveIHOP", 9, NEWEST, G1),
            flag("GCLockerRetryAllocationCount", 8, 21).behind(DIAGNOSTIC),
            flag("HeapDumpOnOutOfMemoryError", OLDEST, NEWEST),
            flag("InitiatingHeapOccupancyPercent", 7, NEWEST, G1),
            flag("MaxGCPauseMillis", OLDEST, NEWEST, G1, PARALLEL),
            flag("MaxMetaspaceSize", 8, NEWEST),
            flag("MaxTenuringThreshold", OLDEST, NEWEST, G1, PARALLEL, SERIAL, CMS),
            flag("MetaspaceSize", 8, NEWEST),
            flag("NewRatio", OLDEST, NEWEST, G1, PARALLEL, SERIAL, CMS),
            flag("ObjectAlignmentInBytes", 7, NEWEST),
            flag("ParallelGCThreads", OLDEST, NEWEST, G1, PARALLEL, CMS, ZGC, SHENANDOAH),
            flag("ParallelRefProcEnabled", OLDEST, 25, G1, PARALLEL, CMS),
            flag("PrintReferenceGC", OLDEST, 8),
            flag("PrintSafepointStatistics", OLDEST, 8),
            flag("ReferencesPerThread", 11, NEWEST, G1, PARALLEL).behind(EXPERIMENTAL),
            flag("SafepointTimeout", OLDEST, NEWEST),
            flag("SafepointTimeoutDelay", OLDEST, NEWEST),
            flag("ShenandoahAllocSpikeFactor", 17, NEWEST, SHENANDOAH).behind(EXPERIMENTAL),
            flag("ShenandoahGCMode", 17, NEWEST, SHENANDOAH),
            flag("ShenandoahMinFreeThreshold", 17, NEWEST, SHENANDOAH).behind(EXPERIMENTAL),
            flag("SoftMaxHeapSize", 13, NEWEST, ZGC),
            flag("SoftRefLRUPolicyMSPerMB", OLDEST, NEWEST),
            flag("SurvivorRatio", OLDEST, NEWEST, G1, SERIAL, CMS),
            flag("InitialSurvivorRatio", OLDEST, NEWEST, PARALLEL),
            flag("TargetSurvivorRatio", OLDEST, NEWEST, G1, SERIAL, CMS),
            flag("UseBiasedLocking", OLDEST, 14),
            flag("UseCMSInitiatingOccupancyOnly", OLDEST, 13, CMS),
            flag("UseCompactObjectHeaders", 25, NEWEST),
            flag("UseCountedLoopSafepoints", 9, NEWEST),
            flag("UseG1GC", 7, NEWEST),
            flag("ZAllocationSpikeTolerance", 11, NEWEST, ZGC),
            flag("ZGenerational", 21, 22, ZGC));

    /** A flag, the feature releases that have it, the option that unlocks it, and the collectors that heed it if not all. */
    record FlagSupport(String name, int firstJdk, int lastJdk, String unlock, List<String> collectors) {
        FlagSupport behind(String option) {
            return new FlagSupport(name, firstJdk, lastJdk, option, collectors);
        }
    }

    private final Run run;
    private final int firstJdk;
    private final int lastJdk;

    private JvmFlags(Run run, int firstJdk, int lastJdk) {
        this.run = run;
        this.firstJdk = firstJdk;
        this.lastJdk = lastJdk;
    }

    private static FlagSupport flag(String name, int firstJdk, int lastJdk, String... collectors) {
        return new FlagSupport(name, firstJdk, lastJdk, "", List.of(collectors));
    }

    public static JvmFlags of(Run run) {
        if (run.jdkFeature().isPresent()) {
            int feature = Math.max(OLDEST, run.jdkFeature().getAsInt());
            return new JvmFlags(run, feature, feature);
        }
        if (RunLookup.isFormat(run, Names.Format.JFR) && !RunLookup.uses(run, ZGC)) {
            return new JvmFlags(run, 8, RunLookup.uses(run, CMS) ? 13 : 25);
        }
        if (RunLookup.isFormat(run, Names.Format.LEGACY)) {
            return new JvmFlags(run, RunLookup.uses(run, G1) ? 7 : OLDEST, 8);
        }
        return new JvmFlags(run, RunLookup.uses(run, ZGC) ? 11 : 9, RunLookup.uses(run, CMS) ? 13 : 25);
    }

    public JvmFlags since(int feature) {
        return new JvmFlags(run, Math.min(lastJdk, Math.max(firstJdk, feature)), lastJdk);
    }

    /** The sentence with any unlocking option added; nothing if the JVM cannot or need not follow it. */
    public Optional<String> vet(String sentence) {
        String unlock = "";
        for (int at = sentence.indexOf(PREFIX); at >= 0; at = sentence.indexOf(PREFIX, at + 1)) {
            char sign = sentence.charAt(at + PREFIX.length());
            boolean isSwitch = sign == '+' || sign == '-';
            FlagSupport flag = flagAt(sentence, at + PREFIX.length() + (isSwitch ? 1 : 0));
            boolean alreadySo =
                    isSwitch && String.valueOf(sign == '+').equals(run.flags().get(flag.name()));
            if (!has(flag) || alreadySo) {
                return Optional.empty();
            }
            unlock = flag.unlock().isEmpty() ? unlock : flag.unlock();
        }
        return Optional.of(unlock.isEmpty() ? sentence : sentence + " Put " + unlock + " first.");
    }

    private boolean has(FlagSupport flag) {
        return flag.firstJdk() <= firstJdk
                && lastJdk <= flag.lastJdk()
                && (flag.collectors().isEmpty()
                        || flag.collectors().contains(run.collector().orElse("")));
    }

    private static FlagSupport flagAt(String sentence, int start) {
        int end = start;
        while (end < sentence.length() && Character.isLetterOrDigit(sentence.charAt(end))) {
            end++;
        }
        String name = sentence.substring(start, end);
        for (FlagSupport flag : TABLE) {
            if (flag.name().equals(name)) {
                return flag;
            }
        }
        throw new IllegalArgumentException("advice names " + PREFIX + name + ", which is not in the table of flags");
    }
}
