package org.pauselens.sources.log.records;

import java.util.List;

/** How the rows of an export are split into fields. */
interface RowLayout {
    /** The row's fields; none if it is no such row. */
    List<ExportField> split(String row);

    /** Whether the row names the columns, as the first of each page of an export does. */
    default boolean isHeader(List<ExportField> row) {
        return false;
    }

    /** Whether a row that has no line end lacks more than that. */
    default boolean isCutShort(String row) {
        return false;
    }

    /** Whether the line ends inside a quoted field, so that the row goes on in the next. */
    default boolean isOpen(String line) {
        return false;
    }
}
