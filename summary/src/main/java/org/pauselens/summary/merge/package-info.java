/** Merges summaries, and counts each JVM once. */
package org.pauselens.summary.merge;
