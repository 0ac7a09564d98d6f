/** The {@code text} format, for terminals. */
package org.pauselens.reports.formats.text;
