package org.pauselens.sources.text;

/** The two kinds of GC log that HotSpot has written. */
public enum LogFormat {
    /** That of {@code -Xlog}, from JDK 9. */
    UNIFIED,
    /** That of {@code -verbose:gc} and {@code -XX:+PrintGCDetails}, up to JDK 8. */
    LEGACY
}
