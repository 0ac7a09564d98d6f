package org.pauselens.api.event;

/** What a row's figures mean. */
enum RowRole {
    /** Time that is a term of its parent's sum. */
    TERM,

    /** Time that its siblings already hold. */
    ASIDE,

    MOMENTS,
    ITEM
}
