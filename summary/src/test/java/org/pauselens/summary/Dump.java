package org.pauselens.summary;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.EventList;

/** Everything that the API shows of a value, as text, so that two summaries can be compared whole. */
public final class Dump {
    private Dump() {}

    public static String of(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.map(Dump::of).orElse("absent");
        }
        if (value instanceof Collection<?> values) {
            return values.stream().map(Dump::of).collect(Collectors.joining(",\n", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return of(map.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + of(entry.getValue()))
                    .toList());
        }
        if (value instanceof Distribution values) {
            return values.sum()
                    + of(LongStream.rangeClosed(1, values.count())
                            .map(values::valueAtRank)
                            .boxed()
                            .toList());
        }
        if (value instanceof EventList events) {
            return accessors(EventList.class, events)
                    + of(Stream.of(EventList.Track.values())
                            .map(track -> events.entries(track).toList())
                            .toList());
        }
        Class<?> type = Stream.concat(
                        Stream.of(value.getClass()), Stream.of(value.getClass().getInterfaces()))
                .filter(candidate -> candidate.getPackageName().startsWith("org.pauselens.api") && !candidate.isEnum())
                .findFirst()
                .orElse(null);
        return type == null ? value.toString() : accessors(type, value);
    }

    private static String accessors(Class<?> type, Object value) {
        Map<String, Object> parts = new TreeMap<>();
        for (Method method : type.getDeclaredMethods()) {
            boolean accessor = Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers());
            if (accessor
                    && method.getParameterCount() == 0
                    && !Set.of("toBuilder", "notCountingTowardParent", "withUnknownOffset", "hashCode")
                            .contains(method.getName())) {
                try {
                    parts.put(method.getName(), method.invoke(value));
                } catch (ReflectiveOperationException e) {
                    throw new AssertionError(e);
                }
            }
        }
        return of(parts);
    }
}
