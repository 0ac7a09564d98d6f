/** What a diff says, worded once for text, Markdown and HTML. */
package org.pauselens.reports.diff;
