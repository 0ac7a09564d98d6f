package org.pauselens.sources.jfr;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.event.Names;

/** From a recording's names to those of logs. */
final class JfrNameMapping {
    private static final String OPEN_JDK = "jdk.";
    private static final String ORACLE_JDK_9 = "com.oracle.jdk.";
    private static final Pattern REMARKS = Pattern.compile(" \\((?!Young\\)|Old\\)|Global\\))([^()]*)\\)");

    private JfrNameMapping() {}

    /** {@return the name of a JVM's event type without its package; nothing for any other type} */
    static String ofType(String type) {
        if (type.startsWith(OPEN_JDK)) {
            return type.substring(OPEN_JDK.length());
        }
        return type.startsWith(ORACLE_JDK_9) ? type.substring(ORACLE_JDK_9.length()) : "";
    }

    static Optional<String> collector(String gcName) {
        return switch (gcName) {
            case "G1New", "G1Old", "G1Full" -> Optional.of(Names.Collector.G1);
            case "ParallelScavenge", "ParallelOld", "PSMarkSweep" -> Optional.of(Names.Collector.PARALLEL);
            case "DefNew", "SerialOld" -> Optional.of(Names.Collector.SERIAL);
            case "ConcurrentMarkSweep" -> Optional.of(Names.Collector.CMS);
            case "Z", "ZGC Minor", "ZGC Major" -> Optional.of(Names.Collector.ZGC);
            case "Shenandoah", "Shenandoah Young", "Shenandoah Old" -> Optional.of(Names.Collector.SHENANDOAH);
            case "ParNew", "N/A", "" -> Optional.empty();
            default -> Optional.of(gcName);
        };
    }

    static boolean isYoung(String gcName) {
        return switch (gcName) {
            case "G1New", "ParallelScavenge", "DefNew", "ParNew" -> true;
            default -> false;
        };
    }

    static boolean isFull(String gcName) {
        return switch (gcName) {
            case "G1Full", "ParallelOld", "PSMarkSweep", "SerialOld" -> true;
            default -> false;
        };
    }

    static String ofCycle(String gcName) {
        return switch (gcName) {
            case "G1Old" -> "Concurrent Mark Cycle";
            case "Z" -> "Garbage Collection";
            case "ZGC Minor" -> "Minor Collection";
            case "ZGC Major" -> "Major Collection";
            default -> "Concurrent Cycle";
        };
    }

    static String ofG1Young(String type) {
        return switch (type) {
            case "" -> Names.Kind.YOUNG;
            case "Initial Mark" -> Names.Kind.YOUNG_CONCURRENT_START;
            case "During Mark" -> Names.Kind.YOUNG_NORMAL;
            default -> "Young (" + type + ")";
        };
    }

    /** {@return the title without "Pause" and without what it has in brackets, but for the generation} */
    static String withoutRemarks(String title) {
        return REMARKS.matcher(title.startsWith("Pause ") ? title.substring("Pause ".length()) : title)
                .replaceAll("");
    }

    static Optional<String> firstRemark(String title) {
        Matcher remark = REMARKS.matcher(title);
        return remark.find() ? Optional.of(remark.group(1)) : Optional.empty();
    }

    /** The steps that a log puts under Reference Processing, and a young pause's recording under nothing. */
    static boolean isReferenceStep(String phase) {
        return switch (phase) {
            case "Reconsider SoftReferences",
                    "Notify Soft/WeakReferences",
                    "Notify and keep alive finalizable",
                    "Notify PhantomReferences",
                    "SoftReference",
                    "WeakReference",
                    "FinalReference",
                    "PhantomReference",
                    "JNI Weak Reference" -> true;
            default -> false;
        };
    }

    /**
     * {@return a log's name for one of G1's worker phases} A worker copies objects whenever its queue grows. A log moves
     * that time to Object Copy, but a recording leaves it in the three scanning phases, where it can be most of the
     * pause. Under the log's names they would be taken for slow scanning.
     */
    static String ofWorkerPhase(String name) {
        return switch (name) {
            case "ExtRootScan" -> "Ext Roots with Copying";
            case "ScanHR", "OptScanHR" -> "Heap Roots with Copying";
            case "CodeRoots", "OptCodeRoots" -> "Code Roots with Copying";
            case "ObjCopy", "OptObjCopy" -> "Object Copy";
            case "OptTermination" -> "Termination";
            case "ThreadRoots" -> "Thread Roots";
            case "CLDGRoots" -> "CLDG Roots";
            case "CMRefRoots" -> "CM RefProcessor Roots";
            case "MergeER" -> "Eager Reclaim";
            case "MergeRS", "OptMergeRS" -> "Remembered Sets";
            case "MergeHCC" -> "Hot Card Cache";
            case "MergeLB" -> "Log Buffers";
            case "MergePSS" -> "Merge Per-Thread State";
            case "ClearLoggedCards", "ClearCardTable" -> "Clear Logged Cards";
            case "RecalculateUsed" -> "Recalculate Used Memory";
            case "RedirtyCards" -> "Redirty Logged Cards";
            case "FreeCSet" -> "Free Collection Set";
            case "YoungFreeCSet" -> "Young Free Collection Set";
            case "NonYoungFreeCSet" -> "Non-Young Free Collection Set";
            case "NonJavaThreadFlushLogs" -> "Non-JT Flush Logs";
            case "RetireTLABsAndFlushLogs" -> "JT Retire TLABs And Flush Logs";
            case "ResizeTLABs" -> "Resize TLABs";
            case "RemoveSelfForwardingPtr" -> "Remove Self Forwards";
            case "SampleCandidates" -> "Sample CSet Candidates";
            default -> name.indexOf(' ') < 0 ? spaced(name) : name;
        };
    }

    private static String spaced(String camelCase) {
        StringBuilder words = new StringBuilder();
        for (int at = 0; at < camelCase.length(); at++) {
            if (at > 0
                    && Character.isUpperCase(camelCase.charAt(at))
                    && Character.isLowerCase(camelCase.charAt(at - 1))) {
                words.append(' ');
            }
            words.append(camelCase.charAt(at));
        }
        return words.toString();
    }
}
