package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** An amount, and the part of it that was measured over a known time. Merged runs need not all have timestamps. */
public final class Rate {
    private boolean measured;
    private long amount;
    private long timedAmount;
    private long timedNanos;

    /** The time from one moment to another, if both are known. */
    public static OptionalLong between(OptionalLong fromNanos, OptionalLong toNanos) {
        return fromNanos.isPresent() && toNanos.isPresent()
                ? OptionalLong.of(toNanos.getAsLong() - fromNanos.getAsLong())
                : OptionalLong.empty();
    }

    public void add(long more, OptionalLong overNanos) {
        measured = true;
        amount += more;
        if (overNanos.isPresent()) {
            timedAmount += more;
            timedNanos += overNanos.getAsLong();
        }
    }

    public void merge(Rate other) {
        measured |= other.measured;
        amount += other.amount;
        timedAmount += other.timedAmount;
        timedNanos += other.timedNanos;
    }

    public OptionalLong amount() {
        return measured ? OptionalLong.of(amount) : OptionalLong.empty();
    }

    /** The amount in the given length of time. */
    public OptionalDouble per(long nanos) {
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
