package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.Outline;

/** A line that has been parsed, for reading any other of the same outline. */
abstract class KnownLine {
    final Outline outline;
    final int length;

    /** The next of its {@link Variants}. */
    @Nullable
    KnownLine older;

    KnownLine(Outline outline) {
        this.outline = outline;
        length = outline.length();
    }
}
