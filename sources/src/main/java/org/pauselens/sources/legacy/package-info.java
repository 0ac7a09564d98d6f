/** Reads the logs of JDK 8 and earlier: {@code -verbose:gc} and {@code -XX:+PrintGCDetails}. */
package org.pauselens.sources.legacy;
