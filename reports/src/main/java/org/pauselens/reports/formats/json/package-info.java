/** The {@code json} format. The schemas in the docs describe what it writes. */
package org.pauselens.reports.formats.json;
