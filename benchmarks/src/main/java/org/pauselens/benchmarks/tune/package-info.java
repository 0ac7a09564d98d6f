/** The programs that {@code tune} is measured on, and the blind search beside it. */
package org.pauselens.benchmarks.tune;
