/** The third step: from lines to the JVM's part of each, with the time and the writer that its prefix gives. */
package org.pauselens.sources.log.prefixes;
