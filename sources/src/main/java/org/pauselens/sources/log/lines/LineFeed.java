package org.pauselens.sources.log.lines;

import java.io.IOException;

/** Lines that can be read any number of times. */
public interface LineFeed {
    /** Gives the sink the lines until it is satisfied, and then ends it. */
    void feed(LineSink sink) throws IOException;
}
