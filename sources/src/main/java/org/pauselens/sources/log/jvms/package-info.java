/** The last step before the parsers: each JVM's lines go to a parser for their format. */
package org.pauselens.sources.log.jvms;
