package org.pauselens.sources.log.rotation;

/**
 * What a file's name suggests, for the cases that content leaves open.
 *
 * @param stem the name without what rotation and compression add, as {@code logs/gc.log} for {@code logs/gc.log.3.gz}
 * @param active whether the name is that of the file being written, which no other follows
 */
public record FileFamily(String folder, String stem, boolean active) {
    private static final int DATE_DIGITS = 8;

    public static FileFamily of(String name) {
        int base = Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1;
        int end = name.endsWith(".gz") ? name.length() - ".gz".length() : name.length();
        boolean current = name.startsWith(".current", end - ".current".length());
        end -= current ? ".current".length() : 0;
        int digits = end;
        while (digits > base && "0123456789.-_".indexOf(name.charAt(digits - 1)) >= 0) {
            digits--;
        }
        // In "pod-1.2" only ".2" is from rotation; "-20260301" is logrotate's date.
        int dot = name.indexOf('.', digits);
        int suffix = dot >= 0 && dot < end ? dot : end - digits > DATE_DIGITS ? digits : end;
        return new FileFamily(name.substring(0, base), name.substring(0, suffix), current || suffix == end);
    }
}
