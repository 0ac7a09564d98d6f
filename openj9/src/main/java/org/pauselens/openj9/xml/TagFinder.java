package org.pauselens.openj9.xml;

import java.util.List;
import java.util.Set;
import org.pauselens.api.spi.InputException;

/** Finds the known tags in a line, among whatever else the program printed, and writes each as XML of its own. */
final class TagFinder {
    private static final Set<String> KNOWN = Set.of(String.join(
                    " ",
                    "verbosegc initialized attribute vmargs vmarg exclusive-start response-info exclusive-end warning",
                    "af-start af-end sys-start sys-end allocation-taxation allocation-unsatisfied percolate-collect",
                    "cycle-start cycle-continue cycle-end gc-start gc-end mem-info mem gc-op heap-resize heap-fixup",
                    "scavenger-info memory-copied copy-failed references finalization compact-info",
                    "concurrent-kickoff kickoff concurrent-start concurrent-end concurrent-halted concurrent-aborted",
                    "reason concurrent-global-final concurrent-collection-start trigger-start af sys con gc")
            .split(" "));
    private static final List<String> ENTITIES = List.of("&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#");
    private static final String THREAD_NAME = " lastname=\"";

    private final TagBatch batch;

    TagFinder(TagBatch batch) {
        this.batch = batch;
    }

    void read(String line, long number) throws InputException {
        for (int open = line.indexOf('<'); open >= 0; ) {
            boolean closes = line.startsWith("/", open + 1);
            int from = open + (closes ? 2 : 1);
            int to = from;
            while (to < line.length() && (Character.isLetterOrDigit(line.charAt(to)) || line.charAt(to) == '-')) {
                to++;
            }
            String name = line.substring(from, to);
            if (closes && KNOWN.contains(name)) {
                batch.add(name, Tag.Form.CLOSING, number, "");
            } else if (KNOWN.contains(name)) {
                to = readOpening(line, name, to, number);
            }
            open = line.indexOf('<', to);
        }
    }

    /** Returns the index after the tag. */
    private int readOpening(String line, String name, int from, long number) throws InputException {
        boolean isQuoted = false;
        int end = from;
        for (; end < line.length() && (isQuoted || (line.charAt(end) != '>' && line.charAt(end) != '<')); end++) {
            isQuoted ^= line.charAt(end) == '"';
        }
        if (end < line.length() && line.charAt(end) == '>') {
            boolean isEmpty = line.charAt(end - 1) == '/';
            String attributes = escaped(line.substring(from, isEmpty ? end - 1 : end));
            batch.add(name, isEmpty ? Tag.Form.EMPTY : Tag.Form.OPENING, number, withoutOddThreadName(attributes));
        } else if (name.equals("response-info") && line.substring(from, end).contains(THREAD_NAME)) {
            batch.add(name, Tag.Form.EMPTY, number, escaped(line.substring(from, line.indexOf(THREAD_NAME, from))));
        } else {
            batch.add(name, Tag.Form.DAMAGED, number, "");
        }
        // What follows an argument on its line may be more of its value.
        return name.equals("vmarg") ? line.length() : end;
    }

    /** A thread's name comes last, and may hold quotes. */
    private static String withoutOddThreadName(String attributes) {
        int at = attributes.indexOf(THREAD_NAME);
        int quote = at < 0 ? -1 : attributes.indexOf('"', at + THREAD_NAME.length());
        boolean isOdd = quote >= 0 && quote + 1 < attributes.length() && attributes.charAt(quote + 1) != ' ';
        return isOdd ? attributes.substring(0, at) : attributes;
    }

    /** Some builds write arguments and the names of threads as they are. */
    private static String escaped(String attributes) {
        StringBuilder xml = new StringBuilder(attributes.length());
        for (int i = 0; i < attributes.length(); i++) {
            char letter = attributes.charAt(i);
            if (letter == '<') {
                xml.append("&lt;");
            } else if (letter == '&' && !isEntity(attributes, i)) {
                xml.append("&amp;");
            } else {
                xml.append(letter < ' ' ? ' ' : letter);
            }
        }
        return xml.toString();
    }

    private static boolean isEntity(String text, int index) {
        return ENTITIES.stream().anyMatch(entity -> text.startsWith(entity, index));
    }
}
