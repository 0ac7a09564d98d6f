package org.pauselens.launcher.engine.request;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Quantity;

/** An end of a {@link Window}: an uptime, or a date whose offset, unless given, is the log's own. */
public final class WindowBound {
    private static final long SECOND_NANOS = 1_000_000_000;

    private final String text;
    private final long uptimeNanos;
    private final @Nullable LocalDateTime date;
    private final @Nullable ZoneOffset offset;

    private WindowBound(String text, long uptimeNanos, @Nullable LocalDateTime date, @Nullable ZoneOffset offset) {
        this.text = text;
        this.uptimeNanos = uptimeNanos;
        this.date = date;
        this.offset = offset;
    }

    /** Reads what a user wrote. A day without a time stands for its start or, with {@code isEnd}, its end. */
    public static WindowBound parse(String text, boolean isEnd) {
        try {
            if (text.indexOf('-') <= 0) {
                String duration = text.matches("[0-9.]+") ? text + "s" : text;
                return new WindowBound(text, (long) Quantity.DURATION.parse(duration), null, null);
            }
            Matcher parts = Pattern.compile("([-0-9]+)(?:[T ]([0-9:.]+) ?(Z|[-+][0-9:]+)?)?")
                    .matcher(text);
            if (!parts.matches()) {
                throw new DateTimeException(text);
            }
            LocalDate day = LocalDate.parse(parts.group(1));
            LocalDateTime date = parts.group(2) == null
                    ? day.plusDays(isEnd ? 1 : 0).atStartOfDay()
                    : day.atTime(LocalTime.parse(parts.group(2)));
            return new WindowBound(text, 0, date, parts.group(3) == null ? null : ZoneOffset.of(parts.group(3)));
        } catch (OptionException | DateTimeException e) {
            throw new OptionException("'" + text + "' is neither an uptime such as 90s or 2h nor a date such as"
                    + " 2026-03-01T14:30, which may end in an offset such as +01:00");
        }
    }

    /** How long after this moment a timestamp is; negative if before. Empty if it lacks the clock to tell. */
    public OptionalLong nanosUntil(Timestamp timestamp) {
        if (date == null) {
            OptionalLong uptime = timestamp.uptimeNanos();
            return uptime.isEmpty() ? uptime : OptionalLong.of(uptime.getAsLong() - uptimeNanos);
        }
        OffsetDateTime written = timestamp.dateTime().orElse(null);
        if (written == null) {
            return OptionalLong.empty();
        }
        Duration between = Duration.between(date.atOffset(offset == null ? written.getOffset() : offset), written);
        long limitSeconds = Long.MAX_VALUE / SECOND_NANOS / 2;
        long seconds = Math.max(-limitSeconds, Math.min(limitSeconds, between.getSeconds()));
        return OptionalLong.of(seconds * SECOND_NANOS + between.getNano());
    }

    /** Whether this is certainly not before the other. */
    boolean isAtOrAfter(WindowBound other) {
        if (date == null || other.date == null) {
            return date == null && other.date == null && uptimeNanos >= other.uptimeNanos;
        }
        if (offset == null || other.offset == null) {
            return offset == null && other.offset == null && !date.isBefore(other.date);
        }
        return !date.atOffset(offset).isBefore(other.date.atOffset(other.offset));
    }

    public InputException cannotPlace(Run run) {
        boolean legacy = run.format().filter(Names.Format.LEGACY::equals).isPresent();
        String remedy = date == null
                ? (legacy ? "-XX:+PrintGCTimeStamps" : "the decorator uptime, as in -Xlog:gc*:gc.log:time,uptime")
                : (legacy ? "-XX:+PrintGCDateStamps" : "the decorator time, as in -Xlog:gc*:gc.log:time,uptime");
        return new InputException(run.name() + ": has no " + (date == null ? "uptimes" : "dates") + " in which to find "
                + text + "; log with " + remedy);
    }

    @Override
    public String toString() {
        return text;
    }
}
