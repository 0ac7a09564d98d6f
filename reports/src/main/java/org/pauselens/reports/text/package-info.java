/** The {@code text} format, for terminals. */
package org.pauselens.reports.text;
