package org.pauselens.reports.page;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Dates and times as logs write them.  */
public final class DateText {
    private static final DateTimeFormatter ISO =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXXXX", Locale.ROOT);
    private static final DateTimeFormatter LOCAL = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT);

    private DateText() {}

    /** To the millisecond, such as {@code 2025-03-01T09:30:00.250+01:00}. */
    public static String iso(OffsetDateTime time) {
        return ISO.format(time);
    }

    /** Without the offset, such as {@code 2025-03-01 09:30:00.250}. */
    public static String local(OffsetDateTime time) {
        return LOCAL.format(time);
    }
}
