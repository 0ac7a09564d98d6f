package org.pauselens.sources.log.order;

import java.util.Set;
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
    private static final Set<String> WHOLE_COLLECTIONS = Set.of("Young", "Full", "Collection");

    /** The line's rank, if it has one. */
    static @Nullable RankedLine of(Line line) {
        if (!HeldLines.canHold(line)) {
            return null;
        }
        ByteCursor cursor = new ByteCursor().reset(line);
        if (line.format() != LogFormat.UNIFIED) {
            int indent = cursor.skipSpaces();
            Rank rank = line.format() == null ? legacyRank(cursor.toString()) : null;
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
        Rank rank = message.startsWith("User=") ? Rank.CPU_TIMES : message.contains("->") ? Rank.DETAIL : null;
        return rank == null ? null : new RankedLine(rank, id, "", 0);
    }

    private static @Nullable Rank legacyRank(String words) {
        if (words.startsWith("[Times: ")) {
            return Rank.CPU_TIMES;
        } else if (words.contains(" secs]")) {
            return Rank.CLOSING;
        } else if (words.startsWith("[Eden: ")) {
            return Rank.LEGACY_SIZES;
        } else if (words.startsWith("[") && isLegacyPhase(words)) {
            return Rank.LEGACY_PHASE;
        } else if (words.startsWith("Desired survivor size ")) {
            return Rank.AGES_HEADING;
        }
        return words.startsWith("- age ") ? Rank.AGE : null;
    }

    private static boolean isLegacyPhase(String words) {
        return words.contains(" ms]") || words.contains(" ms, GC Workers") || words.contains("Min: ");
    }

    /** Negative if this line comes before the other in a pause, positive if after; 0 if they may be of two pauses. */
    int compareInOnePause(RankedLine other) {
        boolean hasTitles = !title.isEmpty() && !other.title.isEmpty();
        boolean isOnePause =
                hasTitles ? title.equals(other.title) : gcId < 0 || closesCollection() || other.closesCollection();
        return gcId == other.gcId && isOnePause ? rank.compareTo(other.rank) : 0;
    }

    /** Whether it ends all that is logged under its id, so that no details of a later pause can follow. */
    private boolean closesCollection() {
        return rank == Rank.CLOSING && WHOLE_COLLECTIONS.contains(title);
    }
}
