package com.example.alerts;

import java.io.IOException;

/** A way to reach people. Another plugin provides it, and the sink {@code alerts} calls it on the reading's thread. */
public interface AlertChannel {
    /** Delivers one line of text. The reading waits meanwhile, so give up after a few seconds. */
    void send(String text) throws IOException;
}
