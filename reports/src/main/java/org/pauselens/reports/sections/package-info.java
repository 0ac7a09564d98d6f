/**
 * The sections of a report, worded once for text, Markdown and HTML. A new figure goes into its section here, and
 * into {@code formats.json}. {@link org.pauselens.reports.sections.ReportContent} puts the sections in order.
 */
package org.pauselens.reports.sections;
