/** Provokes a problem on a real JVM, follows the advice and measures again. */
package org.pauselens.benchmarks.advice;
