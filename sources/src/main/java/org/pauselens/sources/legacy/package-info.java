/**
 * The reader of logs written by JDK 8 and earlier, with {@code -verbose:gc} or {@code -XX:+PrintGCDetails}. Not
 * exported.
 *
 * <p>Such a log is not made of lines. The JVM writes a pause as nested brackets, a piece at a time, and other threads,
 * flags and the application write between the pieces. So {@code PieceScanner} finds the pieces wherever they are,
 * {@code BracketTree} nests them, and {@code PauseRecord} reads the pause off the finished tree.
 */
package org.pauselens.sources.legacy;
