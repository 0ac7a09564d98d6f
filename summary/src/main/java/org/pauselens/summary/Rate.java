package org.pauselens.summary;

import java.io.IOException;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** An amount, and the part of it that was measured over a known time. Merged runs need not all have timestamps. */
final class Rate {
    private boolean measured;
    private long amount;
    private long timedAmount;
    private long timedNanos;

    /** The time from one moment to another, if both are known. */
    static OptionalLong between(OptionalLong fromNanos, OptionalLong toNanos) {
        return fromNanos.isPresent() && toNanos.isPresent()
                ? OptionalLong.of(toNanos.getAsLong() - fromNanos.getAsLong())
                : OptionalLong.empty();
    }

    void add(long more, OptionalLong overNanos) {
        measured = true;
        amount += more;
        if (overNanos.isPresent()) {
            timedAmount += more;
            timedNanos += overNanos.getAsLong();
        }
    }

    void merge(Rate other) {
        measured |= other.measured;
        amount += other.amount;
        timedAmount += other.timedAmount;
        timedNanos += other.timedNanos;
    }

    OptionalLong amount() {
        return measured ? OptionalLong.of(amount) : OptionalLong.empty();
    }

    /** The amount in the given length of time. */
    OptionalDouble per(long nanos) {
        return timedNanos > 0 ? OptionalDouble.of((double) timedAmount * nanos / timedNanos) : OptionalDouble.empty();
    }

    void write(Encoder out) throws IOException {
        out.flag(measured);
        out.numbers(amount, timedAmount, timedNanos);
    }

    void read(Decoder in) throws IOException {
        measured = in.flag();
        amount = in.number();
        timedAmount = in.number();
        timedNanos = in.number();
    }
}
