/** Targets for the Jazzer fuzzer, which {@code benchmarks/fuzz} runs. */
package org.pauselens.benchmarks.fuzz;
