package org.pauselens.sources.log.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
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
                if (!messageNames.contains(field.name()) && namesTheWriter(field)) {
                    words.put(field.name(), field.value().strip().replace(' ', '_'));
                }
            }
        }
        return String.join(" ", words.values());
    }

    private boolean namesTheWriter(ExportField field) {
        String value = field.value();
        if (value.isBlank() || value.length() > WRITER_WORD_CHARS) {
            return false;
        }
        return switch (roleOf(field)) {
            case WRITER -> !WriterWords.isLevelOrStream(value);
            case UNNAMED -> WriterWords.isName(value) && timeIn(field) == null;
            case TIME, NONE -> false;
        };
    }

    private FieldRole roleOf(ExportField field) {
        if (roles.size() == REMEMBERED_NAMES) {
            roles.clear();
        }
        return roles.computeIfAbsent(field.name(), FieldRole::of);
    }
}
