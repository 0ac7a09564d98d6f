package org.pauselens.sources.log.records;

import java.util.List;
import org.pauselens.sources.text.Line;

/**
 * One record of an export.
 *
 * @param shared the fields that it has in common with others, such as the labels of a stream
 * @param source the line in which it ends, of which only the bytes are not to be used later
 * @param prefix what stood before the record in its line
 * @param isWhole whether all its fields are there
 */
record ExportRecord(List<ExportField> fields, List<ExportField> shared, Line source, String prefix, boolean isWhole) {
    /** A copy that stays as it is while the reading goes on. */
    ExportRecord copy() {
        return new ExportRecord(List.copyOf(fields), List.copyOf(shared), source.copyWithoutText(), prefix, isWhole);
    }
}
