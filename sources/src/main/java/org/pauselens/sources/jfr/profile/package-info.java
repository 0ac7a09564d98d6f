/** What a recording samples beside its pauses: allocations, old objects, calls and the process's gauges. */
package org.pauselens.sources.jfr.profile;
