package org.pauselens.tuning.forecast;

import org.pauselens.tuning.work.WorkSlice;

/** How a collector uses a heap during one replay: when it collects, and what is left in the old generation. */
interface HeapModel {
    /** Takes on the sizes that the JVM would commit for a slice of the work. */
    void enter(WorkSlice slice);

    /** What the program can allocate until the next collection. */
    double edenBytes();

    /** Runs so many young collections, which may be a fraction of one, and the old ones that they lead to. */
    void collect(double count, double allocatedBytes, double promotedBytes);

    /** Runs a full collection on request. */
    void compact();

    double collections();

    double oldCollections();
}
