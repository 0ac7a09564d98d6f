package org.pauselens.api.event;

/**
 * Something about a JVM's process that is read from time to time. Later releases may add some.
 *
 * @since 1.1
 */
public enum Gauge {
    /** The process's memory that is in RAM. */
    RESIDENT_BYTES,
    /** What the container is charged for, which includes cached files. */
    CONTAINER_BYTES,
    /** The committed heap. What was never used of it need not be resident. */
    HEAP_BYTES,
    /** Direct buffers, also those that wait to be collected. */
    DIRECT_BYTES,
    /** The most that direct buffers may take. */
    DIRECT_LIMIT_BYTES,
    /** Committed metaspace. */
    METASPACE_BYTES,
    /** The threads' committed stacks. */
    STACK_BYTES,
    /** Compiled code. */
    CODE_BYTES,
    /** Live Java threads. */
    THREADS,
    /** Classes loaded and not unloaded. */
    CLASSES,
    /** Live class loaders, other than the JDK's for reflection. */
    CLASS_LOADERS,
    /** The scheduler's periods in which the container ran, since it began. */
    CPU_PERIODS,
    /** Those of the periods in which it used up its quota. */
    THROTTLED_PERIODS
}
