/** Records GC logs, and times the tools that read them. */
package org.pauselens.benchmarks.logs;
