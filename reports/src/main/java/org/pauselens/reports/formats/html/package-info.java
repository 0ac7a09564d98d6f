/** The {@code html} format: one file that needs no network. Its style sheet and script are resources of this package. */
package org.pauselens.reports.formats.html;
