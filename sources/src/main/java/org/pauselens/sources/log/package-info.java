/**
 * The source {@code log}: from bytes to the lines of each JVM, in order, for the parsers. Each step has a package, and
 * lines pass through them one way:
 *
 * <ol>
 *   <li>{@code lines} splits bytes into lines.
 *   <li>{@code records} takes the messages out of an export's records: JSON, CSV, logfmt and the like.
 *   <li>{@code prefixes} takes off what stands before the JVM's part of a line.
 *   <li>{@code order} cuts an input into parts, each of one JVM and oldest line first.
 *   <li>{@code rotation} joins the parts that continue each other, across inputs too.
 *   <li>{@code jvms} gives the lines to a parser for their format.
 * </ol>
 *
 * <p>{@code syntax} is no step: it knows what a JVM's lines look like, for all of them.
 */
package org.pauselens.sources.log;
