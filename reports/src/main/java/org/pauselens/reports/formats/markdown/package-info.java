/** The {@code markdown} format, in GitHub's dialect. */
package org.pauselens.reports.formats.markdown;
