package org.pauselens.sources.unified.phases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkerValues;

/** Makes phases of lines that each give one thread's time: {@code Pause Roots (ZWorker#3)}, {@code Adjust task (0)}. */
final class ThreadTimes {
    private static final String VM_THREAD = "VM Thread";

    private final Map<String, Map<String, Long>> nanosByThread = new LinkedHashMap<>();

    void add(String name, String thread, long nanos) {
        nanosByThread.computeIfAbsent(name, key -> new HashMap<>()).merge(thread, nanos, Long::sum);
    }

    int size() {
        return nanosByThread.size();
    }

    /** The phases, with the workers' {@code Pause Roots Threads} inside their {@code Pause Roots}. */
    List<Phase> phases() {
        Map<String, List<Phase>> children = new HashMap<>();
        List<String> parents = new ArrayList<>();
        for (String name : nanosByThread.keySet()) {
            String parent = name.substring(0, Math.max(0, name.lastIndexOf(' ')));
            if (isParallel(name) && isParallel(parent) && parent.endsWith(" Roots")) {
                children.computeIfAbsent(parent, key -> new ArrayList<>()).add(phase(name));
            } else {
                parents.add(name);
            }
        }
        List<Phase> phases = new ArrayList<>();
        for (String name : parents) {
            phases.add(phase(name).withChildren(children.getOrDefault(name, List.of())));
        }
        return phases;
    }

    private boolean isParallel(String name) {
        Map<String, Long> threads = nanosByThread.get(name);
        return threads != null && !threads.containsKey(VM_THREAD);
    }

    private Phase phase(String name) {
        LongSummaryStatistics times = new LongSummaryStatistics();
        for (long nanos : nanosByThread.getOrDefault(name, Map.of()).values()) {
            times.accept(nanos);
        }
        return isParallel(name)
                ? Phase.parallel(
                        name, WorkerValues.of((int) times.getCount(), times.getMin(), times.getMax(), times.getSum()))
                : Phase.serial(name, times.getSum());
    }
}
