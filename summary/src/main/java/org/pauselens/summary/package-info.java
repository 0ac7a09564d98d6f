/** The summary of a run and the report of a reading. The packages below make, merge, compare and save them. */
package org.pauselens.summary;
