/** The parts of which a document for people is made, whatever its markup. */
package org.pauselens.reports.page;
