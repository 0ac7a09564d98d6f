/** Sums and series that take any number of values, in any order, in bounded memory. */
package org.pauselens.memory.bounded;
