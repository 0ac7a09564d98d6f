package org.pauselens.sources.log.records;

/**
 * One value in a record.
 *
 * @param name its key, with those of the objects around it, as in {@code kubernetes.pod_name}; or its column's number
 */
record ExportField(String name, String value) {}
