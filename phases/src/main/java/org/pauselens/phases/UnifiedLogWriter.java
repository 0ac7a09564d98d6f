package org.pauselens.phases;

import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.pauselens.api.event.Timestamp;

/** Decorates lines as {@code -Xlog} does with {@code time,uptime,level,tags}, leaving out the clocks that are unknown. */
final class UnifiedLogWriter implements LogLineConsumer {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxx", Locale.ROOT);

    /** RFC 3339 marks an unknown offset so. */
    private static final DateTimeFormatter LOCAL_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'-0000'", Locale.ROOT);

    private final LogLevel mostDetail;
    private final Consumer<CharSequence> output;
    private final StringBuilder line = new StringBuilder();
    private long nowNanos = Long.MIN_VALUE;
    private String clocks = "";
    private String prefix = "";
    private int levelWidth;
    private int tagsWidth;

    UnifiedLogWriter(LogLevel mostDetail, Consumer<CharSequence> output) {
        this.mostDetail = mostDetail;
        this.output = output;
    }

    /** Advances the clock to a time, unless that is unknown or a later line has been printed. */
    void atStartOf(Optional<Timestamp> start) {
        start.filter(time -> time.nanos() > nowNanos).ifPresent(this::at);
    }

    /** Moves to the end of an event, from which readers work out its start, unless that is unknown. */
    void atEndOf(Optional<Timestamp> start, long durationNanos) {
        start.ifPresent(time -> at(time.plusNanos(durationNanos)));
    }

    private void at(Timestamp time) {
        nowNanos = time.nanos();
        DateTimeFormatter form = time.isOffsetKnown() ? TIME : LOCAL_TIME;
        clocks = time.dateTime().map(date -> "[" + form.format(date) + "]").orElse("");
        if (time.uptimeNanos().isPresent()) {
            // A start that was worked out from a rounded end can lie just before 0.
            clocks += "[" + PrintfDecimals.quotient(Math.max(0, nowNanos), 1_000_000_000, 3) + "s]";
        } else if (clocks.isEmpty()) {
            clocks = "[" + nowNanos + "ns]";
        }
    }

    /** Sets the collection that the lines which follow belong to. */
    void about(OptionalLong id) {
        prefix = id.isPresent() ? "GC(" + id.getAsLong() + ") " : "";
    }

    void info(String tags, String text) {
        line(LogLevel.INFO, tags, text);
    }

    void warning(String tags, String text) {
        write("warning", tags, text);
    }

    @Override
    public void line(LogLevel level, String tags, String text) {
        if (level.compareTo(mostDetail) <= 0) {
            write(level.name().toLowerCase(Locale.ROOT), tags, text);
        }
    }

    /** As in HotSpot, a decoration is padded to the widest so far. */
    private void write(String level, String tags, String text) {
        levelWidth = Math.max(levelWidth, level.length());
        tagsWidth = Math.max(tagsWidth, tags.length());
        line.setLength(0);
        line.append(clocks).append('[').append(level).append(" ".repeat(levelWidth - level.length()));
        line.append("][")
                .append(tags)
                .append(" ".repeat(tagsWidth - tags.length()))
                .append("] ")
                .append(prefix);
        for (int i = 0; i < text.length(); i++) {
            // A name from an input must not start a line of its own, nor send control codes to a terminal.
            char next = text.charAt(i);
            line.append(Character.isISOControl(next) ? '?' : next);
        }
        output.accept(line.append('\n'));
    }
}
