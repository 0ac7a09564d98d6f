package org.pauselens.launcher.engine.request;

import static java.util.Objects.requireNonNull;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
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

/** A moment as a user wrote it: an uptime, or a clock time whose offset, unless given, is the log's own. */
public final class WindowBound {
    private static final long SECOND_NANOS = 1_000_000_000;
    private static final long MINUTE_NANOS = 60 * SECOND_NANOS;
    private static final long DAY_NANOS = 86_400 * SECOND_NANOS;
    private static final String CLOCK_TIME =
            "(?<day>\\d{4}-\\d\\d-\\d\\d)?(?:(?:^|[T ])(?<time>\\d\\d?:[0-9:.]+) ?(?<offset>Z|[-+][0-9:]+)?)?";

    private final String text;
    private final long uptimeNanos;
    private final @Nullable LocalDate day;

    /** Null for an uptime. */
    private final @Nullable LocalTime time;

    private final @Nullable ZoneOffset offset;

    private WindowBound(
            String text,
            long uptimeNanos,
            @Nullable LocalDate day,
            @Nullable LocalTime time,
            @Nullable ZoneOffset offset) {
        this.text = text;
        this.uptimeNanos = uptimeNanos;
        this.day = day;
        this.time = time;
        this.offset = offset;
    }

    /** Reads what a user wrote. A day without a time stands for its start or, with {@code isEnd}, its end. */
    public static WindowBound parse(String text, boolean isEnd) {
        try {
            if (text.indexOf('-') <= 0 && text.indexOf(':') < 0) {
                String duration = text.matches("[0-9.]+") ? text + "s" : text;
                return new WindowBound(text, (long) Quantity.DURATION.parse(duration), null, null, null);
            }
            Matcher parts = Pattern.compile(CLOCK_TIME).matcher(text);
            if (!parts.matches()) {
                throw new DateTimeException(text);
            }
            String day = parts.group("day");
            String time = parts.group("time");
            if (time == null) {
                return new WindowBound(text, 0, LocalDate.parse(day).plusDays(isEnd ? 1 : 0), LocalTime.MIN, null);
            }
            return new WindowBound(
                    text,
                    0,
                    day == null ? null : LocalDate.parse(day),
                    LocalTime.parse(time.indexOf(':') == 1 ? "0" + time : time),
                    parts.group("offset") == null ? null : ZoneOffset.of(parts.group("offset")));
        } catch (OptionException | DateTimeException e) {
            throw new OptionException("'" + text + "' is neither an uptime such as 90s or 2h nor a date such as"
                    + " 2026-03-01T14:30, which may lack its day and may end in an offset such as +01:00");
        }
    }

    /** Whether it is a time of day alone, which must be put {@link #on} a day before use. */
    public boolean lacksDay() {
        return time != null && day == null;
    }

    public boolean isUptime() {
        return time == null;
    }

    boolean hasDay() {
        return day != null;
    }

    public WindowBound on(LocalDate other) {
        return new WindowBound(text, 0, other, time, offset);
    }

    /** The day on which this time of day is nearest to a timestamp with a date. */
    public LocalDate nearestDay(Timestamp timestamp) {
        OffsetDateTime written = timestamp.dateTime().orElseThrow();
        return (offset == null ? written : written.withOffsetSameInstant(offset))
                .plusNanos(DAY_NANOS / 2 - requireNonNull(time).toNanoOfDay())
                .toLocalDate();
    }

    /** How long after this time of day the other one comes next. */
    long nanosToNext(WindowBound other) {
        long nanos =
                requireNonNull(other.time).toNanoOfDay() - requireNonNull(time).toNanoOfDay();
        return Math.floorMod(nanos - 1, DAY_NANOS) + 1;
    }

    WindowBound firstAfter(WindowBound dated) {
        LocalDate same = requireNonNull(dated.day);
        return dated.timeIsAtOrAfter(this) ? on(same.plusDays(1)) : on(same);
    }

    WindowBound lastBefore(WindowBound dated) {
        LocalDate same = requireNonNull(dated.day);
        return timeIsAtOrAfter(dated) ? on(same.minusDays(1)) : on(same);
    }

    private boolean timeIsAtOrAfter(WindowBound other) {
        return !requireNonNull(time).isBefore(other.time);
    }

    /** The stretch that the text names: the day, the minute, the second, or with decimals the millisecond. */
    public long lengthNanos() {
        if (text.contains(".")) {
            return text.matches(".*\\.\\d(\\D.*)?") ? SECOND_NANOS / 10 : SECOND_NANOS / 1000;
        }
        if (time == null) {
            return text.endsWith("m") || text.endsWith("h") ? MINUTE_NANOS : SECOND_NANOS;
        }
        return text.matches("(.*[T ])?\\d+:\\d+:.*") ? SECOND_NANOS : text.contains(":") ? MINUTE_NANOS : DAY_NANOS;
    }

    /** How long after this moment a timestamp is; negative if before. Empty if it lacks the clock to tell. */
    public OptionalLong nanosUntil(Timestamp timestamp) {
        if (time == null) {
            OptionalLong uptime = timestamp.uptimeNanos();
            return uptime.isEmpty() ? uptime : OptionalLong.of(uptime.getAsLong() - uptimeNanos);
        }
        OffsetDateTime written = timestamp.dateTime().orElse(null);
        if (written == null || (offset != null && !timestamp.isOffsetKnown())) {
            return OptionalLong.empty();
        }
        Duration between =
                Duration.between(dateTime().atOffset(offset == null ? written.getOffset() : offset), written);
        long limitSeconds = Long.MAX_VALUE / SECOND_NANOS / 2;
        long seconds = Math.max(-limitSeconds, Math.min(limitSeconds, between.getSeconds()));
        return OptionalLong.of(seconds * SECOND_NANOS + between.getNano());
    }

    private LocalDateTime dateTime() {
        return requireNonNull(day).atTime(time);
    }

    /** Whether this is certainly not before the other. Two times of day may lie around midnight, up to 12 h apart. */
    boolean isAtOrAfter(WindowBound other) {
        if (time == null || other.time == null) {
            return time == null && other.time == null && uptimeNanos >= other.uptimeNanos;
        }
        if (day == null || other.day == null) {
            return day == null && other.day == null && timeIsAtOrAfter(other) && nanosToNext(other) > DAY_NANOS / 2;
        }
        if (offset == null || other.offset == null) {
            return offset == null && other.offset == null && !dateTime().isBefore(other.dateTime());
        }
        return !dateTime().atOffset(offset).isBefore(other.dateTime().atOffset(other.offset));
    }

    public InputException cannotPlace(Run run) {
        if (offset != null
                && run.first().filter(first -> !first.isOffsetKnown()).isPresent()) {
            return new InputException(
                    run.name() + ": has local times without an offset; give " + text + " without one");
        }
        String remedy = switch (run.format().orElse("")) {
            case Names.Format.LEGACY -> "; log with -XX:+PrintGC" + (time == null ? "Time" : "Date") + "Stamps";
            case Names.Format.UNIFIED ->
                "; log with the decorator " + (time == null ? "uptime" : "time")
                        + ", as in -Xlog:gc*:gc.log:time,uptime";
            default -> "";
        };
        return new InputException(
                run.name() + ": has no " + (time == null ? "uptimes" : "dates") + " in which to find " + text + remedy);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WindowBound that && text.equals(that.text) && Objects.equals(day, that.day);
    }

    @Override
    public int hashCode() {
        return Objects.hash(text, day);
    }

    @Override
    public String toString() {
        return text;
    }
}
