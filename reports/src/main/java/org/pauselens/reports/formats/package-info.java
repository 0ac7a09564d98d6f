/** What the formats for people share. Each format has a package below this one. */
package org.pauselens.reports.formats;
