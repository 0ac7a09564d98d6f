package org.pauselens.summary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;

/** A sequence per name, for a bounded number of names. */
final class NamedSequences {
    private final Budget budget;
    private final Map<String, Sequence> byName = new LinkedHashMap<>();

    NamedSequences(Budget budget) {
        this.budget = budget;
    }

    Sequence get(String name) {
        String key = budget.admit(byName, name, Budget.MAX_NAMES_PER_LIST);
        Sequence sequence = byName.get(key);
        if (sequence == null) {
            sequence = budget.sequences().create();
            byName.put(key, sequence);
        }
        return sequence;
    }

    void merge(NamedSequences other) {
        for (Map.Entry<String, Sequence> entry : other.byName.entrySet()) {
            get(entry.getKey()).merge(entry.getValue());
        }
    }

    /** Greatest total first. */
    Map<String, Distribution> view() {
        List<Map.Entry<String, Sequence>> entries = new ArrayList<>(byName.entrySet());
        entries.sort(
                (a, b) -> byTotal(a.getValue().sum(), a.getKey(), b.getValue().sum(), b.getKey()));
        Map<String, Distribution> sorted = new LinkedHashMap<>();
        for (Map.Entry<String, Sequence> entry : entries) {
            sorted.put(entry.getKey(), entry.getValue());
        }
        return Collections.unmodifiableMap(sorted);
    }

    /** Names break ties, so that the order of a merge never shows. */
    static int byTotal(long total, String name, long otherTotal, String otherName) {
        return total != otherTotal ? Long.compare(otherTotal, total) : name.compareTo(otherName);
    }

    void write(Encoder out) throws IOException {
        out.map(byName, out::sequence);
    }

    void read(Decoder in) throws IOException {
        in.repeat(() -> get(in.text()).merge(in.sequence(budget.sequences())));
    }
}
