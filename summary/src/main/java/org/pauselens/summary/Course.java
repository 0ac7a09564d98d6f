package org.pauselens.summary;

import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.api.summary.Timeline;

/** The part of a summary that follows one run through time, and so is lost in a merge. */
record Course(Optional<Tenuring> tenuring, Optional<Timeline> timeline, OptionalLong lastAfterCollectionBytes) {
    static final Course NONE = new Course(Optional.empty(), Optional.empty(), OptionalLong.empty());
}
