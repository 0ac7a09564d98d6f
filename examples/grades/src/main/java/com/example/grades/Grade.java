package com.example.grades;

import java.util.stream.Stream;
import org.pauselens.api.event.Pause;

/** How a pause feels to someone who is waiting. */
enum Grade {
    UNNOTICED(10),
    BRIEF(100),
    FELT(1_000),
    STALL(Long.MAX_VALUE);

    private final long belowMillis;

    Grade(long belowMillis) {
        this.belowMillis = belowMillis;
    }

    static Grade of(Pause pause) {
        long millis = pause.durationNanos() / 1_000_000;
        return Stream.of(values())
                .filter(grade -> millis < grade.belowMillis)
                .findFirst()
                .orElseThrow();
    }
}
