package org.pauselens.summary;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.summary.Coverage;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** A {@link Coverage}: what figures lack, and why. */
public record Omissions(OptionalLong missingCollections, List<String> reasons) implements Coverage {
    public static final Omissions NONE = new Omissions(OptionalLong.of(0), List.of());

    private static final int MAX_REASONS = 20;

    public Omissions {
        reasons = reasons.stream()
                .map(Secrets::withheldFrom)
                .distinct()
                .limit(MAX_REASONS)
                .toList();
    }

    /** An unknown number of collections, missing for one reason. */
    public static Omissions because(String reason) {
        return new Omissions(OptionalLong.empty(), List.of(reason));
    }

    @Override
    public boolean isComplete() {
        return reasons.isEmpty();
    }

    /** What this and the other lack together. The reasons are sorted, so that the order of the inputs changes nothing. */
    public Omissions plus(Coverage other) {
        if (other.isComplete()) {
            return this;
        }
        OptionalLong theirs = other.missingCollections();
        return new Omissions(
                missingCollections.isPresent() && theirs.isPresent()
                        ? OptionalLong.of(missingCollections.getAsLong() + theirs.getAsLong())
                        : OptionalLong.empty(),
                Stream.concat(reasons.stream(), other.reasons().stream())
                        .sorted()
                        .toList());
    }

    void write(Encoder out) throws IOException {
        out.optional(missingCollections);
        out.list(reasons, out::text);
    }

    static Omissions read(Decoder in) throws IOException {
        return new Omissions(in.optionalLong(), in.list(in::text));
    }
}
