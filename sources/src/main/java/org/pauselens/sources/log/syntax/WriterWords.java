package org.pauselens.sources.log.syntax;

import java.util.Locale;
import java.util.Set;

/** Tells the words that name who wrote a line, such as {@code shop-1}, from those that change while the writer stays. */
public final class WriterWords {
    private static final Set<String> LEVELS_AND_STREAMS = Set.of(
            "TRACE", "DEBUG", "FINE", "INFO", "NOTICE", "STATUS", "WARN", "WARNING", "ERROR", "SEVERE", "FATAL",
            "STDOUT", "STDERR", "OUT", "ERR");
    private static final Set<String> PARTS_OF_DATES = Set.of(
            "AM", "PM", "MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN", "JAN", "FEB", "MAR", "APR", "MAY", "JUN",
            "JUL", "AUG", "SEP", "OCT", "NOV", "DEC");

    private WriterWords() {}

    /** Whether a word may be a name. One without two letters in a row is a counter, a unit or a part of a time. */
    public static boolean isName(String word) {
        int from = 0;
        while (from + 1 < word.length()
                && !(Character.isLetter(word.charAt(from)) && Character.isLetter(word.charAt(from + 1)))) {
            from++;
        }
        int to = word.length();
        while (to > from && !Character.isLetter(word.charAt(to - 1))) {
            to--;
        }
        String letters = word.substring(from, Math.max(from, to)).toUpperCase(Locale.ROOT);
        return letters.length() > 1 && !LEVELS_AND_STREAMS.contains(letters) && !PARTS_OF_DATES.contains(letters);
    }

    public static boolean isLevelOrStream(String word) {
        return LEVELS_AND_STREAMS.contains(word.toUpperCase(Locale.ROOT));
    }

    /** A writer's name with more words, either of which may be empty. */
    public static String join(String writer, String more) {
        return writer.isEmpty() ? more : more.isEmpty() ? writer : writer + " " + more;
    }
}
