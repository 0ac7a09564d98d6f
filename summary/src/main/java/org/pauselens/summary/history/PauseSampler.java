package org.pauselens.summary.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pauselens.api.event.Pause;

/** Takes a run's {@link PauseSample} as the pauses come. */
public final class PauseSampler {
    private static final int AT_EACH_END = 4;
    private static final int MAX_SPREAD = 64;

    private final List<PauseSample.Entry> first = new ArrayList<>();
    private final Deque<Pause> last = new ArrayDeque<>();
    private final Map<Long, PauseSample.Entry> spreadByNumber = new TreeMap<>();
    private long stride = 1;
    private long pauses;

    public void add(Pause pause) {
        if (first.size() < AT_EACH_END) {
            first.add(PauseSample.Entry.of(pause));
        }
        if (last.size() == AT_EACH_END) {
            last.remove();
        }
        last.add(pause);
        long number = pause.id().orElse(pauses++);
        if (number % stride == 0) {
            spreadByNumber.putIfAbsent(number, PauseSample.Entry.of(pause));
        }
        while (spreadByNumber.size() > MAX_SPREAD) {
            stride *= 2;
            spreadByNumber.keySet().removeIf(kept -> kept % stride != 0);
        }
    }

    public PauseSample sample() {
        List<PauseSample.Entry> entries = new ArrayList<>(first);
        entries.addAll(spreadByNumber.values());
        last.forEach(pause -> entries.add(PauseSample.Entry.of(pause)));
        return new PauseSample(entries);
    }
}
