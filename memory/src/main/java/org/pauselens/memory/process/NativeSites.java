package org.pauselens.memory.process;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.OldObject;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.TracedCall;
import org.pauselens.memory.bounded.Leaders;
import org.pauselens.memory.sites.MethodName;

/**
 * The code that makes direct buffers, threads and classes. Their objects on the heap are tiny, so these sites rank low by
 * bytes. They are ranked by how many seconds they were seen in, since a pool that is filled once is no leak.
 */
final class NativeSites implements RunListener {
    private static final int MOST_SITES = 200;
    private static final int MOST_RECENT = 4_096;
    private static final int SECOND_SHIFT = 30;

    private record Sighting(Gauge gauge, StackTraceElement site, long second) {}

    private final Map<Gauge, Leaders<String>> sites = new EnumMap<>(Gauge.class);
    private final Set<Sighting> recent = new HashSet<>();

    @Override
    public void onAllocationSample(AllocationSample sample) {
        classify(sample.stack(), sample.time());
    }

    @Override
    public void onOldObject(OldObject object) {
        classify(object.stack(), object.time());
    }

    @Override
    public void onTracedCall(TracedCall call) {
        if (call.purpose() == TracedCall.Purpose.LASTING_THREAD) {
            of(Gauge.THREADS)
                    .add(
                            call.stack()
                                    .site()
                                    .map(MethodName::withLine)
                                    .orElse("the code that names them '"
                                            + call.thread().replaceAll("\\d+", "N") + "'"),
                            1);
        } else if (call.purpose() == TracedCall.Purpose.METASPACE) {
            see(Gauge.CLASSES, call.stack(), call.time());
        } else {
            classify(call.stack(), call.time());
        }
    }

    private void classify(CallStack stack, Timestamp time) {
        for (StackTraceElement frame : stack.insideSite()) {
            String method = frame.getMethodName();
            if (method.equals("allocateDirect")) {
                see(Gauge.DIRECT_BYTES, stack, time);
                return;
            }
            if (method.equals("defineClass")
                    || (method.equals("<init>") && frame.getClassName().equals("java.lang.ClassLoader"))) {
                see(Gauge.CLASSES, stack, time);
                return;
            }
        }
    }

    private void see(Gauge gauge, CallStack stack, Timestamp time) {
        if (recent.size() == MOST_RECENT) {
            recent.clear();
        }
        stack.site()
                .filter(site -> recent.add(new Sighting(gauge, site, time.nanos() >> SECOND_SHIFT)))
                .ifPresent(site -> of(gauge).add(MethodName.withLine(site), 1));
    }

    private Leaders<String> of(Gauge gauge) {
        return sites.computeIfAbsent(gauge, unused -> new Leaders<>(MOST_SITES));
    }

    /** The site seen most, if it was seen more than once. */
    Optional<String> chief(Gauge gauge) {
        return of(gauge).first().filter(site -> of(gauge).sum(site) > 1);
    }
}
