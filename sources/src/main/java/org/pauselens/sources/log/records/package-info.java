/**
 * The second step: from the records of an export to the lines in them. One rule serves every log store: the field that
 * holds a JVM's line is the message. A new export format needs a {@code LineFilter} that splits its records into
 * fields for a {@code MessagePicker}, and a place in {@code RecordOpener}.
 */
package org.pauselens.sources.log.records;
