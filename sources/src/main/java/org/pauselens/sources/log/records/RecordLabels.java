package org.pauselens.sources.log.records;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.WrapperClock;
import org.pauselens.sources.log.syntax.WriterWords;

/** Reads what a record says beside its message: when the line was received, and who wrote it. */
final class RecordLabels {
    private static final int REMEMBERED_NAMES = 4096;
    private static final int WRITER_WORD_CHARS = 128;

    private final WrapperClock clock = new WrapperClock();
    private final Map<String, FieldRole> roles = new HashMap<>();

    /** The time that a field gives, if that is all that it holds. */
    @Nullable
    Timestamp timeIn(ExportField field) {
        return clock.readWhole(field.value());
    }

    @Nullable
    Timestamp timeOf(ExportRecord record) {
        for (ExportField field : record.fields()) {
            FieldRole role = roleOf(field);
            Timestamp time = role == FieldRole.TIME || role == FieldRole.UNNAMED ? timeIn(field) : null;
            if (time != null) {
                return time;
            }
        }
        return null;
    }

    /** The values that name the writer, in the order of their fields' names, which stores do not keep. */
    String writerOf(ExportRecord record, Set<String> messageNames) {
        SortedMap<String, String> words = new TreeMap<>();
        for (List<ExportField> fields : List.of(record.shared(), record.fields())) {
            for (ExportField field : fields) {
                if (!messageNames.contains(field.name())) {
                    addWords(field, words);
                }
            }
        }
        return String.join(" ", words.values());
    }

    private void addWords(ExportField field, Map<String, String> words) {
        for (ExportField label : roleOf(field) == FieldRole.TAGS ? tagsIn(field.value()) : List.of(field)) {
            if (namesTheWriter(label)) {
                words.put(label.name(), label.value().strip().replace(' ', '_'));
            }
        }
    }

    private static List<ExportField> tagsIn(String text) {
        return Arrays.stream(text.split(",", LogLimits.RECORD_FIELDS))
                .map(tag -> tag.split(":", 2))
                .filter(tag -> tag.length == 2)
                .map(tag -> new ExportField(tag[0], tag[1]))
                .toList();
    }

    private boolean namesTheWriter(ExportField field) {
        String value = field.value();
        if (value.isBlank() || value.length() > WRITER_WORD_CHARS) {
            return false;
        }
        return switch (roleOf(field)) {
            case WRITER -> !WriterWords.isLevelOrStream(value);
            case UNNAMED -> WriterWords.isName(value) && timeIn(field) == null;
            case TIME, TAGS, NONE -> false;
        };
    }

    private FieldRole roleOf(ExportField field) {
        if (roles.size() == REMEMBERED_NAMES) {
            roles.clear();
        }
        return roles.computeIfAbsent(field.name(), FieldRole::of);
    }
}
