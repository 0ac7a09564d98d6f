/**
 * The source {@code log}: from bytes to the lines of each JVM, for the parsers.
 *
 * <p>{@code Rotation} arranges the inputs into logs. Each log's bytes then pass through {@code LineReader}, {@code
 * Envelopes} and {@code Unwrapper} to {@code Jvms}, which keeps a parser for each JVM.
 */
package org.pauselens.sources.log;
