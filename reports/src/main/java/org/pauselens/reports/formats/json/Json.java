package org.pauselens.reports.formats.json;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import org.pauselens.reports.page.SafeText;

/** Writes one JSON value, indented. Times are given in nanoseconds and written as milliseconds, without loss. */
public final class Json {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final StringBuilder out;
    private final StringBuilder closers = new StringBuilder();
    private int oneLineFromDepth = Integer.MAX_VALUE;
    private boolean first = true;
    private boolean afterKey;

    public Json(StringBuilder out) {
        this.out = out;
    }

    public Json object() {
        return open('{', '}');
    }

    public Json array() {
        return open('[', ']');
    }

    /** Writes an array, and each of the values in it with the given writer. */
    public <T> Json array(Collection<T> values, BiConsumer<Json, T> writer) {
        array();
        values.forEach(value -> writer.accept(this, value));
        return end();
    }

    /** Writes the value with the given writer, or null if there is none. */
    public <T> Json orNull(Optional<T> value, BiConsumer<Json, T> writer) {
        value.ifPresentOrElse(present -> writer.accept(this, present), this::absent);
        return this;
    }

    /** Keeps the rest of the object or array just opened on one line. */
    public Json oneLine() {
        oneLineFromDepth = Math.min(oneLineFromDepth, closers.length());
        return this;
    }

    /** Closes the innermost object or array. */
    public Json end() {
        int depth = closers.length();
        if (!first && depth < oneLineFromDepth) {
            newLine(depth - 1);
        }
        if (depth == oneLineFromDepth) {
            oneLineFromDepth = Integer.MAX_VALUE;
        }
        out.append(closers.charAt(depth - 1));
        closers.setLength(depth - 1);
        first = false;
        return this;
    }

    public Json key(String name) {
        text(name);
        out.append(": ");
        afterKey = true;
        return this;
    }

    public Json absent() {
        next().append("null");
        return this;
    }

    /** Writes a string that is as safe in a terminal or a script element as it is in a file. */
    public Json text(String value) {
        next().append('"');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c == '<' || SafeText.isUnsafe(value, i)) {
                SafeText.appendEscape(out, c);
            } else {
                out.append(c);
            }
        }
        out.append('"');
        return this;
    }

    public Json text(Optional<String> value) {
        return value.isPresent() ? text(value.get()) : absent();
    }

    public Json texts(Collection<String> values) {
        array().oneLine();
        values.forEach(this::text);
        return end();
    }

    public Json textsByName(Map<String, String> values) {
        object();
        values.forEach((name, value) -> key(name).text(value));
        return end();
    }

    public Json flag(boolean value) {
        next().append(value);
        return this;
    }

    public Json flag(Optional<Boolean> value) {
        return value.isPresent() ? flag(value.get()) : absent();
    }

    public Json number(long value) {
        next().append(value);
        return this;
    }

    public Json number(OptionalLong value) {
        return value.isPresent() ? number(value.getAsLong()) : absent();
    }

    public Json number(OptionalInt value) {
        return value.isPresent() ? number(value.getAsInt()) : absent();
    }

    public Json numbers(List<Long> values) {
        array().oneLine();
        values.forEach(this::number);
        return end();
    }

    public Json numbersByName(Map<?, Long> values) {
        object().oneLine();
        values.forEach((name, value) -> key(name.toString()).number(value));
        return end();
    }

    public Json decimal(double value) {
        if (!Double.isFinite(value)) {
            return absent();
        }
        next().append(value);
        return this;
    }

    public Json decimal(OptionalDouble value) {
        return value.isPresent() ? decimal(value.getAsDouble()) : absent();
    }

    public Json millis(long nanos) {
        next().append(nanos < 0 ? "-" : "").append(Math.abs(nanos / NANOS_PER_MILLI));
        long rest = Math.abs(nanos % NANOS_PER_MILLI);
        out.append('.');
        long unit = NANOS_PER_MILLI / 10;
        do {
            out.append(rest / unit);
            rest %= unit;
            unit /= 10;
        } while (rest > 0);
        return this;
    }

    public Json millis(OptionalLong nanos) {
        return nanos.isPresent() ? millis(nanos.getAsLong()) : absent();
    }

    private Json open(char opener, char closer) {
        next().append(opener);
        closers.append(closer);
        first = true;
        return this;
    }

    private StringBuilder next() {
        int depth = closers.length();
        if (!afterKey && depth >= oneLineFromDepth) {
            out.append(first ? "" : ", ");
        } else if (!afterKey && depth > 0) {
            out.append(first ? "" : ",");
            newLine(depth);
        }
        first = false;
        afterKey = false;
        return out;
    }

    private void newLine(int depth) {
        out.append('\n').append("  ".repeat(depth));
    }
}
