/** The first step: from bytes to lines. It also has the types by which every step hands lines to the next. */
package org.pauselens.sources.log.lines;
