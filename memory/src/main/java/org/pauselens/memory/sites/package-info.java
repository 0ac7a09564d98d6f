/** Allocation by site, and by the site's callers. */
package org.pauselens.memory.sites;
