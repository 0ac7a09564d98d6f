package org.pauselens.live.follow;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Bytes that arrive over time, and are fetched without waiting. */
public interface Feed extends Closeable {
    /** Puts what has arrived into the buffer, and returns how much: 0 if nothing has yet, -1 if nothing ever will. */
    int poll(ByteBuffer buffer) throws IOException;

    /** Asks it to end once it has given what has been written so far. */
    void stop() throws IOException;
}
