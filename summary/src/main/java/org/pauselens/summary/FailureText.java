package org.pauselens.summary;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.summary.Failure;

/** A {@link Failure}. */
public record FailureText(String provider, String origin, String message) implements Failure {
    /** The failures without repeats: a provider that fails in every run is told once. */
    public static List<Failure> distinct(List<Failure> failures) {
        Map<List<String>, Failure> distinct = new LinkedHashMap<>();
        for (Failure failure : failures) {
            distinct.putIfAbsent(List.of(failure.provider(), failure.origin(), failure.message()), failure);
        }
        return List.copyOf(distinct.values());
    }

    /** A failure as users read it. */
    public static String line(Failure failure) {
        return failure.provider() + " (" + failure.origin() + "): " + failure.message();
    }

    @Override
    public String toString() {
        return line(this);
    }
}
