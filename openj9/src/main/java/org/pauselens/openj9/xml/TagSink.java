package org.pauselens.openj9.xml;

import org.pauselens.api.spi.InputException;

/** Takes a log's tags in order. */
public interface TagSink {
    /** Takes the next tag, or refuses the log. */
    void accept(Tag tag) throws InputException;
}
