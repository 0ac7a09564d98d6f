/** What a JVM's lines look like, as far as the steps before the parser need to know. */
package org.pauselens.sources.log.syntax;
