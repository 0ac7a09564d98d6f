package org.pauselens.sources.log;

import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.log.order.LogPart;
import org.pauselens.sources.log.order.OrderCheck;
import org.pauselens.sources.log.order.Untangler;
import org.pauselens.sources.scratch.ScratchSpace;

/** An input after the first pass over it, which has cut it into parts if its lines are not in order. */
record PreparedInput(InputLines lines, List<LogPart> parts) {
    /** What has come down a pipe cannot be had again, so this much of it is reported even after cancelling. */
    private static final int BYTES_READ_AFTER_CANCELLING = 1 << 26;

    static PreparedInput of(Input input, ScratchSpace scratch, BooleanSupplier isCancelled) throws IOException {
        if (input.isLive()) {
            InputLines lines = new InputLines(input, isCancelled);
            lines.beginLastPass();
            return new PreparedInput(lines, List.of(LogPart.whole(input, lines)));
        }
        try {
            return input.isReopenable()
                    ? ofFile(input, input, scratch, isCancelled)
                    : ofPipe(input, scratch, isCancelled);
        } catch (IOException e) {
            throw InputException.reading(input.name(), e);
        }
    }

    private static PreparedInput ofFile(
            Input input, Input reopenable, ScratchSpace scratch, BooleanSupplier isCancelled) throws IOException {
        InputLines lines = new InputLines(reopenable, isCancelled);
        OrderCheck order = new OrderCheck();
        lines.feed(order);
        List<LogPart> parts = order.isInOrder() ? List.of() : new Untangler(input, scratch, isCancelled).partsOf(lines);
        return new PreparedInput(lines, parts.isEmpty() ? List.of(LogPart.whole(input, lines)) : parts);
    }

    private static PreparedInput ofPipe(Input input, ScratchSpace scratch, BooleanSupplier isCancelled)
            throws IOException {
        PipeCopy copy = new PipeCopy(input, scratch, isCancelled);
        boolean readsAll = isCancelled.getAsBoolean() && copy.length() < BYTES_READ_AFTER_CANCELLING;
        return ofFile(input, Input.of(input.name(), copy::open), scratch, readsAll ? () -> false : isCancelled);
    }
}
