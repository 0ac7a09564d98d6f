/** From the lines of a log, which is seldom well-formed XML, to its tags. */
package org.pauselens.openj9.xml;
