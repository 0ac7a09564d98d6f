package org.pauselens.reports.page;

import java.time.OffsetDateTime;

/** Dates and times as logs write them. {@code DateTimeFormatter} would cost more start-up than the rest of a report. */
public final class Moments {
    private static final int NANOS_PER_MILLI = 1_000_000;

    private Moments() {}

    /** To the millisecond, such as {@code 2025-03-01T09:30:00.250+01:00}. */
    public static String iso(OffsetDateTime time) {
        return time.toLocalDate() + "T" + clock(time) + time.getOffset();
    }

    /** Without the offset, such as {@code 2025-03-01 09:30:00.250}. */
    public static String local(OffsetDateTime time) {
        return time.toLocalDate() + " " + clock(time);
    }

    private static String clock(OffsetDateTime time) {
        return digits(time.getHour(), 100) + ":" + digits(time.getMinute(), 100) + ":" + digits(time.getSecond(), 100)
                + "." + digits(time.getNano() / NANOS_PER_MILLI, 1000);
    }

    private static String digits(int value, int limit) {
        return Integer.toString(limit + value).substring(1);
    }
}
