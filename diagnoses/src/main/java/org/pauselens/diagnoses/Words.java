package org.pauselens.diagnoses;

import org.pauselens.api.event.Event;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;

/** Figures as they stand in a sentence: three significant digits at most, with a unit, whatever the locale. */
final class Words {
    private Words() {}

    static String time(long nanos) {
        return time((double) nanos);
    }

    static String time(double nanos) {
        if (nanos < 999.5e6) {
            return number(nanos / 1e6) + " ms";
        }
        double seconds = nanos / 1e9;
        if (seconds < 120) {
            return number(seconds) + " s";
        }
        if (seconds < 2 * 3600) {
            return number(seconds / 60) + " min";
        }
        return seconds < 48 * 3600 ? number(seconds / 3600) + " h" : number(seconds / (24 * 3600)) + " days";
    }

    static String size(long bytes) {
        return size((double) bytes);
    }

    static String size(double bytes) {
        if (bytes < 0x1p20) {
            return number(bytes / 0x1p10) + " KB";
        }
        return bytes < 0x1p30 ? number(bytes / 0x1p20) + " MB" : number(bytes / 0x1p30) + " GB";
    }

    static String percent(double share) {
        double percent = share * 100;
        if (percent > 0 && percent < 0.05) {
            return "under 0.1%";
        }
        return decimal(percent, percent < 10 ? 1 : 0) + "%";
    }

    static String number(double value) {
        return decimal(value, value >= 100 ? 0 : value >= 10 ? 1 : value >= 0.1 ? 2 : 3);
    }

    /** Such as "1 pause" or "1,024 pauses". */
    static String count(long count, String noun) {
        return whole(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Such as "3 of 40 pauses". */
    static String countOf(long part, long whole, String noun) {
        return whole(part) + " of " + count(whole, noun);
    }

    static String whole(long value) {
        StringBuilder digits = new StringBuilder().append(value);
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** What some pauses cost: "12 ms", or "80 ms in all and up to 12 ms each". */
    static String cost(Culprits culprits) {
        return time(culprits.nanos())
                + (culprits.count() == 1 ? "" : " in all and up to " + time(culprits.worstNanos()) + " each");
    }

    /** How to find a pause in the input: by its id, else by its time. */
    static String name(Pause pause) {
        return pause.id().isPresent()
                ? "GC(" + pause.id().getAsLong() + ")"
                : "the " + pause.kind() + " pause" + when(pause);
    }

    /** Such as " at 12.345 s"; nothing without timestamps. */
    static String when(Event event) {
        Timestamp start = event.start().orElse(null);
        if (start != null && start.uptimeNanos().isPresent()) {
            return " at " + Math.round(start.uptimeNanos().getAsLong() / 1e6) / 1000 + fraction(start.nanos() / 1e9, 3)
                    + " s";
        }
        return start != null && start.dateTime().isPresent()
                ? " at " + start.dateTime().get().withNano(0)
                : "";
    }

    private static String decimal(double value, int places) {
        long scale = (long) Math.pow(10, places);
        long scaled = Math.round(Math.abs(value) * scale);
        return (value < 0 && scaled > 0 ? "-" : "") + whole(scaled / scale) + fraction(Math.abs(value), places);
    }

    /** The point and the digits after it, without trailing zeros. */
    private static String fraction(double value, int places) {
        long scale = (long) Math.pow(10, places);
        StringBuilder digits = new StringBuilder();
        for (long rest = Math.round(value * scale) % scale; rest > 0; rest %= scale) {
            scale /= 10;
            digits.append(rest / scale);
        }
        return digits.length() == 0 ? "" : "." + digits;
    }
}
