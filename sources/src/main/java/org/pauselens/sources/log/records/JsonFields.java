package org.pauselens.sources.log.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.InputWarning;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.JvmLineFinder;
import org.pauselens.sources.text.Line;

/**
 * Gathers the values of a JSON document into records. A record is a document, or an object or array that is an element
 * of an array. It shares the fields that came before it in the objects around it.
 */
final class JsonFields {
    /** An array of plain values is cut into records of this many, as it may hold a whole log. */
    private static final int VALUES_PER_RECORD = 64;

    private static final int RECORD_CHARS = 4 * LogLimits.LINE_BYTES;
    private static final int NAME_CHARS = 256;

    /** An object such as {@code {"field": "@message", "value": "..."}} is one field of the record around it. */
    private static final Set<String> KEYS_THAT_NAME = Set.of("field", "key", "name");

    /** An array under such a key names the values of the rows beside it. */
    private static final Set<String> KEYS_OF_COLUMNS = Set.of("columns", "fields");

    /** An object under such a key is one of many records, as an array's element is. */
    private static final Pattern KEY_THAT_NUMBERS = Pattern.compile("\\d+|(\\D*\\d){3}.*");

    private final MessagePicker picker;
    private final LineSink warnings;
    private final Deque<Container> containers = new ArrayDeque<>();
    private final List<ExportField> fields = new ArrayList<>();
    private int chars;
    private boolean lostFields;
    private Line source = new Line();
    private String prefix = "";
    private boolean lineGaveMessage;
    private boolean isAbandoning;

    /** An object or array that is open. */
    private static final class Container {
        final String name;
        final boolean isArray;
        final int firstField;
        final int charsBefore;

        /** The key whose value comes next. */
        @Nullable
        String key;

        @Nullable
        String nameOfValue;

        boolean isOneField;
        boolean isNumbered;

        /** The names of a table's columns, which all containers in the table share. */
        List<String> columns = List.of();

        boolean listsColumns;

        /** In a row of a table, the names of the values that are still to come. */
        Iterator<String> columnsLeft = Collections.emptyIterator();

        /** Journald writes a message that is not printable as an array of its bytes. */
        @Nullable
        ByteArrayOutputStream messageBytes;

        Container(String name, boolean isArray, int firstField, int charsBefore) {
            this.name = name;
            this.isArray = isArray;
            this.firstField = firstField;
            this.charsBefore = charsBefore;
        }
    }

    JsonFields(MessagePicker picker, LineSink warnings) {
        this.picker = picker;
        this.warnings = warnings;
    }

    void beginLine(Line line, String linePrefix) {
        source = line.copyWithoutText().terminated(true);
        prefix = linePrefix;
        lineGaveMessage = false;
    }

    boolean lineGaveMessage() {
        return lineGaveMessage;
    }

    int depth() {
        return containers.size();
    }

    /** Returns whether an object or array may begin here. */
    boolean open(boolean isArray) {
        Container outer = containers.peek();
        boolean isNumbered = outer != null
                && outer.key != null
                && KEY_THAT_NUMBERS.matcher(outer.key).matches();
        boolean listsColumns = isArray && outer != null && outer.key != null && KEYS_OF_COLUMNS.contains(outer.key);
        String name = outer == null ? "" : takeName();
        if (name == null || containers.size() == LogLimits.JSON_DEPTH) {
            return false;
        }
        containers.push(new Container(outer != null && isNumbered ? outer.name : name, isArray, fields.size(), chars));
        containers.element().isNumbered = isNumbered;
        if (outer != null) {
            shareColumns(outer, containers.element(), listsColumns);
        }
        return true;
    }

    private static void shareColumns(Container outer, Container inner, boolean listsColumns) {
        outer.columns = listsColumns ? new ArrayList<>() : outer.columns;
        inner.columns = outer.columns;
        inner.listsColumns = listsColumns || (outer.listsColumns && outer.isArray);
        if (inner.isArray && outer.isArray && !inner.listsColumns) {
            inner.columnsLeft = inner.columns.iterator();
        }
    }

    /** Returns whether such a container was open. */
    boolean close(boolean isArray) throws IOException {
        Container closed = containers.peek();
        if (closed == null || closed.isArray != isArray) {
            return false;
        }
        containers.pop();
        if (closed.messageBytes != null) {
            add(closed.name, closed.messageBytes.toString(UTF_8));
        }
        Container outer = containers.peek();
        if (outer == null || closed.isNumbered || (outer.isArray && !closed.isOneField)) {
            endRecord(closed);
        }
        return true;
    }

    /** Ends all containers, as the document goes no further. */
    void abandon(boolean isInsideValue) throws IOException {
        source.terminated(!isInsideValue);
        isAbandoning = true;
        while (!containers.isEmpty()) {
            close(containers.element().isArray);
        }
        isAbandoning = false;
    }

    void string(String text) throws IOException {
        Container container = containers.element();
        if (!container.isArray && container.key == null) {
            container.key = text;
        } else {
            value(text);
        }
    }

    /** Takes a number, a boolean or null. Returns whether one may stand here. */
    boolean literal(String text) throws IOException {
        Container container = containers.peek();
        if (container == null || (!container.isArray && container.key == null)) {
            return false;
        }
        if (container.isArray && container.name.equals("MESSAGE") && text.matches("\\d{1,3}")) {
            ByteArrayOutputStream bytes =
                    Objects.requireNonNullElseGet(container.messageBytes, ByteArrayOutputStream::new);
            container.messageBytes = bytes;
            if (bytes.size() <= LogLimits.LINE_BYTES) {
                bytes.write(Integer.parseInt(text));
            }
        } else {
            value(text.equals("null") ? "" : text);
        }
        return true;
    }

    private void value(String text) throws IOException {
        Container container = containers.element();
        if (container.key != null && KEYS_THAT_NAME.contains(container.key.toLowerCase(Locale.ROOT))) {
            container.nameOfValue = text;
        }
        if (container.listsColumns
                && (container.isArray || "name".equals(container.key))
                && container.columns.size() < LogLimits.RECORD_FIELDS) {
            container.columns.add(text.substring(0, Math.min(text.length(), NAME_CHARS)));
        }
        boolean isInRow = container.columnsLeft.hasNext();
        add(Objects.requireNonNull(takeName()), text);
        if (container.isArray && !isInRow && fields.size() - container.firstField >= VALUES_PER_RECORD) {
            endRecord(container);
        }
    }

    /** The name of the value that comes next, or null if a key is due. */
    private @Nullable String takeName() {
        Container container = containers.element();
        String key = container.columnsLeft.hasNext() ? container.columnsLeft.next() : container.key;
        container.key = null;
        if (key == null) {
            return container.isArray ? container.name : null;
        }
        if (container.nameOfValue != null && key.equalsIgnoreCase("value")) {
            container.isOneField = true;
            key = container.nameOfValue;
        }
        String name = container.name.isEmpty() ? key : container.name + "." + key;
        return name.substring(Math.max(0, name.length() - NAME_CHARS));
    }

    private void add(String name, String value) {
        if (fields.size() < LogLimits.RECORD_FIELDS && chars < RECORD_CHARS) {
            fields.add(new ExportField(name, value));
            chars += value.length();
        } else if (!lostFields && new JvmLineFinder().find(Line.of(value)) >= 0) {
            lostFields = true;
            warnings.warn(new InputWarning(
                    source.inputName() + ": GC data at line " + source.number() + " is skipped, as may be more: its"
                            + " record is past the limit of " + LogLimits.RECORD_FIELDS + " fields or "
                            + (RECORD_CHARS >> 20) + " MB",
                    true));
        }
    }

    private void endRecord(Container record) throws IOException {
        List<ExportField> own = fields.subList(record.firstField, fields.size());
        if (!own.isEmpty()) {
            lineGaveMessage |= picker.accept(
                    new ExportRecord(own, fields.subList(0, record.firstField), source, prefix, !isAbandoning));
            own.clear();
        }
        chars = record.charsBefore;
    }
}
