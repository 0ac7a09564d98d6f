package org.pauselens.sources.log;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.spi.Input;

/**
 * The lines that one input gives to a log.
 *
 * @param fromLine the first line to read; those before it are in the previous piece
 * @param toLine the last line to read; those after it are in the next piece
 * @param gap what is missing before it, if anything
 * @param refusal why it is no GC log, if that is known already
 */
record Piece(
        Input input,
        long fromLine,
        long toLine,
        @Nullable Gap gap,
        @Nullable String refusal) {
    static Piece whole(Input input) {
        return new Piece(input, 1, Long.MAX_VALUE, null, null);
    }
}
