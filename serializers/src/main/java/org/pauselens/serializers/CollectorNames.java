package org.pauselens.serializers;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;

/** What a JVM's own recording calls its collectors and pauses. */
final class CollectorNames {
    private static final String UNKNOWN = "N/A";

    private CollectorNames() {}

    /** {@return whether the pause is a collection by itself, and not one of a concurrent cycle's} */
    static boolean isWholeCollection(Pause pause) {
        return pause.isYoung() || pause.isFull();
    }

    static String ofPause(Pause pause) {
        return isWholeCollection(pause) ? "GC Pause" : "Pause " + pause.kind();
    }

    static String young(Run run) {
        String collector = run.collector().orElse(UNKNOWN);
        return switch (collector) {
            case Names.Collector.G1 -> "G1New";
            case Names.Collector.PARALLEL -> "ParallelScavenge";
            case Names.Collector.SERIAL -> "DefNew";
            case Names.Collector.CMS -> "ParNew";
            case Names.Collector.ZGC -> isGenerational(run) ? "ZGC Minor" : UNKNOWN;
            case Names.Collector.SHENANDOAH -> isGenerational(run) ? "Shenandoah Young" : UNKNOWN;
            default -> collector;
        };
    }

    static String old(Run run) {
        String collector = run.collector().orElse(UNKNOWN);
        return switch (collector) {
            case Names.Collector.G1 -> "G1Old";
            case Names.Collector.PARALLEL -> "ParallelOld";
            case Names.Collector.SERIAL -> "SerialOld";
            case Names.Collector.CMS -> "ConcurrentMarkSweep";
            case Names.Collector.ZGC -> isGenerational(run) ? "ZGC Major" : "Z";
            case Names.Collector.SHENANDOAH -> isGenerational(run) ? "Shenandoah Old" : collector;
            default -> collector;
        };
    }

    static String ofCollection(Run run, boolean isYoung, boolean isFull) {
        return switch (run.collector().orElse(UNKNOWN)) {
            case Names.Collector.SHENANDOAH -> Names.Collector.SHENANDOAH;
            case Names.Collector.G1 -> isFull ? "G1Full" : isYoung ? young(run) : old(run);
            case Names.Collector.CMS -> isFull ? "SerialOld" : isYoung ? young(run) : old(run);
            default -> isYoung ? young(run) : old(run);
        };
    }

    private static boolean isGenerational(Run run) {
        return run.generational().orElse(false);
    }
}
