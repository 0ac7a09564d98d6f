/** Private temporary files, for input that must be read twice or out of order and may not fit in memory. */
package org.pauselens.sources.scratch;
