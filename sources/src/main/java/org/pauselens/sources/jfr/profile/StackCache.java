package org.pauselens.sources.jfr.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CallStack;
import org.pauselens.sources.text.ParserLimits;

/**
 * Converts a chunk's stacks and class names, each once. The JDK's reader gives the same object for the same entry of a
 * constant pool, so identity is the key.
 */
final class StackCache {
    private static final int MOST_ENTRIES = 20_000;
    private static final int MOST_FRAMES = 256;
    private static final Map<Character, String> PRIMITIVES = Map.of(
            'B', "byte", 'C', "char", 'D', "double", 'F', "float", 'I', "int", 'J', "long", 'S', "short", 'Z',
            "boolean");

    /** The address that the JVM appends to the name of a lambda's class, which differs in each run. */
    private static final Pattern HIDDEN_SUFFIX = Pattern.compile("(\\$\\$Lambda)[$+/.][^;]*");

    private record MethodFrames(
            String className, String name, boolean isHidden, Map<Integer, StackTraceElement> byLine) {
        StackTraceElement at(int line) {
            return byLine.computeIfAbsent(line, unused -> new StackTraceElement(className, name, null, line));
        }
    }

    private final IdentityHashMap<RecordedStackTrace, CallStack> stacks = new IdentityHashMap<>();
    private final IdentityHashMap<RecordedMethod, MethodFrames> methods = new IdentityHashMap<>();
    private final IdentityHashMap<RecordedClass, String> classNames = new IdentityHashMap<>();

    private final Function<RecordedStackTrace, CallStack> converter = this::convert;

    CallStack of(@Nullable RecordedStackTrace recorded) {
        return recorded == null ? CallStack.UNKNOWN : cached(stacks, recorded, converter);
    }

    /** The name as Java source has it. */
    String nameOf(@Nullable RecordedClass type) {
        return type == null ? "(unknown)" : cached(classNames, type, StackCache::sourceName);
    }

    void clear() {
        stacks.clear();
        methods.clear();
        classNames.clear();
    }

    static String bounded(@Nullable String name) {
        return name == null ? "" : name.substring(0, Math.min(name.length(), ParserLimits.NAME_BYTES));
    }

    private static <K, V> V cached(IdentityHashMap<K, V> known, K key, Function<K, V> converter) {
        V value = known.get(key);
        if (value == null) {
            if (known.size() == MOST_ENTRIES) {
                known.clear();
            }
            value = converter.apply(key);
            known.put(key, value);
        }
        return value;
    }

    private CallStack convert(RecordedStackTrace recorded) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (RecordedFrame frame : recorded.getFrames()) {
            RecordedMethod method = frame.getMethod();
            MethodFrames known = method == null ? null : cached(methods, method, this::describe);
            if (known != null && !known.isHidden && frames.size() < MOST_FRAMES) {
                frames.add(known.at(frame.getLineNumber()));
            }
        }
        return CallStack.of(frames);
    }

    /** async-profiler marks no frame as hidden, and gives native code no class. */
    private MethodFrames describe(RecordedMethod method) {
        String className = nameOf(method.getType());
        boolean isHidden = method.isHidden() || className.isEmpty() || className.endsWith("$$Lambda");
        return new MethodFrames(className, bounded(method.getName()), isHidden, new HashMap<>());
    }

    private static String sourceName(RecordedClass type) {
        String name = HIDDEN_SUFFIX
                .matcher(bounded(type.getString("name")))
                .replaceFirst("$1")
                .replace('/', '.');
        int dimensions = name.lastIndexOf('[') + 1;
        if (!name.startsWith("[") || dimensions == name.length()) {
            return name;
        }
        String element = name.substring(dimensions + 1).replace(";", "");
        return PRIMITIVES.getOrDefault(name.charAt(dimensions), element) + "[]".repeat(dimensions);
    }
}
