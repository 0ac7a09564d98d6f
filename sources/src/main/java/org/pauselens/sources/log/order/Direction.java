package org.pauselens.sources.log.order;

/** The way in which lines follow each other. */
enum Direction {
    FORWARD,
    BACKWARD,
    SHUFFLED
}
