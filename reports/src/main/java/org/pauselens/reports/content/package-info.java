/** What a report or a diff says, and in which order. It is worded here once for the text, Markdown and HTML pages. */
package org.pauselens.reports.content;
