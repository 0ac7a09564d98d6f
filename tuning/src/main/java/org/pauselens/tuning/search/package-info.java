/** Chooses the flags to try, and decides which of them are better. */
package org.pauselens.tuning.search;
