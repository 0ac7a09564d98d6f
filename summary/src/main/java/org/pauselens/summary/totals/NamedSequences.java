package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** A sequence per name, for a bounded number of names. */
public final class NamedSequences {
    private final NameLimits limits;
    private final Map<String, Sequence> byName = new LinkedHashMap<>();

    NamedSequences(NameLimits limits) {
        this.limits = limits;
    }

    Sequence get(String name) {
        return limits.valueFor(
                byName,
                name,
                NameLimits.MAX_NAMES_PER_LIST,
                key -> limits.sequences().create());
    }

    void merge(NamedSequences other) {
        other.byName.forEach((name, sequence) -> get(name).merge(sequence));
    }

    /** Greatest total first. */
    Map<String, Distribution> view() {
        Map<String, Distribution> sorted = new LinkedHashMap<>();
        byName.entrySet().stream()
                .sorted((a, b) ->
                        byTotal(a.getValue().sum(), a.getKey(), b.getValue().sum(), b.getKey()))
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(sorted);
    }

    /** Greatest total first. Names break ties, so that the order of the inputs does not change the result. */
    public static int byTotal(long total, String name, long otherTotal, String otherName) {
        return total != otherTotal ? Long.compare(otherTotal, total) : name.compareTo(otherName);
    }

    void write(Encoder out) throws IOException {
        out.map(byName, out::sequence);
    }

    void read(Decoder in) throws IOException {
        in.repeat(() -> get(in.text()).merge(in.sequence(limits.sequences())));
    }
}
