/** The program that is recorded, and the readers that pauselens is timed against. */
package org.pauselens.benchmarks.profile;
