package org.pauselens.sources.log.order;

import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.HeldLines;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LogFormat;
import org.pauselens.sources.text.Token;

/**
 * A line whose place among the lines of its pause is known from its text.
 *
 * @param gcId the id of its collection, or -1 in a legacy log
 * @param title the first words of the pause's name, on the lines that open and close it in a unified log
 * @param indent how many spaces its text begins with
 */
record RankedLine(Rank rank, long gcId, String title, int indent) {
    /** The kinds of line, in the order in which they are written. */
    enum Rank {
        OPENING,
        AGES_HEADING,
        AGE,
        /** A unified log has a pause's phases and spaces before its duration, and a legacy G1 log after it. */
        DETAIL,
        CLOSING,
        LEGACY_PHASE,
        LEGACY_SIZES,
        CPU_TIMES
    }

    private static final String PAUSE = "Pause ";
    private static final Token GC_ID = Token.of("GC(");
    private static final Pattern LEGACY_DURATION = Pattern.compile("\\d[.,]\\d{7} secs]");
    /** A row with each worker's value goes on in a second line. */
    private static final Pattern LEGACY_ROW =
            Pattern.compile("\\[[A-Z][^:]*: +\\d.*|(?:Min|Avg|Sum): .*Max: .*|\\[.*Min: .*");

    private static final Set<String> CYCLES_OF_G1 =
            Set.of("Concurrent Cycle", "Concurrent Mark Cycle", "Concurrent Undo Cycle");
    private static final Set<String> WHOLE_COLLECTIONS = Set.of("Young", "Full", "Collection");

    /** The line's rank, if it has one. */
    static @Nullable RankedLine of(Line line) {
        if (!HeldLines.canHold(line)) {
            return null;
        }
        ByteCursor cursor = new ByteCursor().reset(line);
        if (line.format() != LogFormat.UNIFIED) {
            int indent = cursor.skipSpaces();
            Rank rank = line.format() == null ? legacyRank(cursor.toString(), indent) : null;
            return rank == null ? null : new RankedLine(rank, -1, "", indent);
        }
        long id = cursor.skipPast(GC_ID) ? cursor.integer() : -1;
        if (id < 0 || !cursor.take(')') || !cursor.take(' ')) {
            return null;
        }
        cursor.skip(cursor.at(cursor.position() + 1) == ':' ? "Y: ".length() : 0); // Generational ZGC's letter.
        int indent = cursor.skipSpaces();
        cursor.trimEnd();
        return indent > 0 ? new RankedLine(Rank.DETAIL, id, "", indent) : unindented(id, cursor.toString());
    }

    private static @Nullable RankedLine unindented(long id, String message) {
        if (message.startsWith(PAUSE)) {
            int end = PAUSE.length();
            while (end < message.length() && (Character.isLetter(message.charAt(end)) || message.charAt(end) == ' ')) {
                end++;
            }
            return new RankedLine(
                    message.endsWith("ms") ? Rank.CLOSING : Rank.OPENING,
                    id,
                    message.substring(PAUSE.length(), end).strip(),
                    0);
        }
        if (message.contains("Collection (") && message.contains("->")) { // ZGC's line at the end of a cycle.
            return new RankedLine(Rank.CLOSING, id, "Collection", 0);
        }
        if (CYCLES_OF_G1.contains(message)) {
            return new RankedLine(Rank.AGES_HEADING, id, "Cycle", 0);
        }
        Rank rank = message.startsWith("User=") ? Rank.CPU_TIMES : message.contains("->") ? Rank.DETAIL : null;
        return rank == null ? null : new RankedLine(rank, id, "", 0);
    }

    private static @Nullable Rank legacyRank(String words, int indent) {
        if (words.startsWith("[Times: ")) {
            return Rank.CPU_TIMES;
        } else if (LEGACY_DURATION.matcher(words).find()) {
            return Rank.CLOSING;
        } else if (words.startsWith("[Eden: ")) {
            return Rank.LEGACY_SIZES;
        } else if (indent > 1 && LEGACY_ROW.matcher(words).matches()) {
            return Rank.LEGACY_PHASE;
        } else if (words.startsWith("Desired survivor size ")) {
            return Rank.AGES_HEADING;
        }
        return words.startsWith("- age ") ? Rank.AGE : null;
    }

    /** Negative if this line comes before the other in a pause, positive if after; 0 if they may be of two pauses. */
    int compareInOnePause(RankedLine other) {
        boolean hasTitles = !title.isEmpty() && !other.title.isEmpty();
        boolean isOnePause =
                hasTitles ? title.equals(other.title) : gcId < 0 || closesCollection() || other.closesCollection();
        return gcId == other.gcId && isOnePause ? rank.compareTo(other.rank) : 0;
    }

    /** The same for two lines of one millisecond that have titles, of which one is of a young pause and the other has the next id. */
    int compareInOneMillisecond(RankedLine other) {
        if (other.gcId == gcId - 1) {
            return -other.compareInOneMillisecond(this);
        }
        if (other.gcId != gcId + 1 || !title.equals("Young")) {
            return 0;
        }
        // A full pause takes longer than that, so it ends with a young one only if it is inside it.
        return rank == Rank.CLOSING && other.rank == Rank.CLOSING && other.title.equals("Full") ? 1 : -1;
    }

    /** Whether it is the one line of its kind that a JVM writes under an id. */
    boolean comesOncePerId() {
        return closesCollection() || (rank == Rank.CLOSING && title.equals("Init Mark"));
    }

    /** Whether it ends all that is logged under its id, so that no details of a later pause can follow. */
    private boolean closesCollection() {
        return rank == Rank.CLOSING && WHOLE_COLLECTIONS.contains(title);
    }
}
