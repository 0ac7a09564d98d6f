/** Runs of fixed work in heaps of several sizes, against which the live set and the forecasts are checked. */
package org.pauselens.benchmarks.sizing;
