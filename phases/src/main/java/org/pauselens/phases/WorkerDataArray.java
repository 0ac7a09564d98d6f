package org.pauselens.phases;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkerValues;

/**
 * A time or a count for each worker, any of which may be unset, with numbered counts ("work items") beside it.
 *
 * <p>Workers may write their own slots at the same time: each slot has cache lines to itself, and a write takes no lock
 * and allocates nothing. Everything else must happen before or after their work. Methods that take a worker throw {@link
 * IndexOutOfBoundsException} if it is outside 0 to {@code length() - 1}, and those that take a count throw {@link
 * IllegalArgumentException} if it is negative.
 */
public final class WorkerDataArray {
    /** How many work items an array can have, as in recent JDKs. */
    public static final int MAX_WORK_ITEMS = 9;

    /** 128 bytes, because processors fetch cache lines in pairs. One stride is left free at each end. */
    private static final int STRIDE = 16;

    private static final int MAX_LENGTH = 1 << 20;
    private static final int IS_SET = 1;
    private static final int TIMER_START = 2;
    private static final int TIMER_IS_OPEN = 3;

    private final String title;
    private final RowFormat.RowUnit unit;
    private final int length;
    private final long[] slots;
    private final @Nullable WorkerDataArray[] workItems = new WorkerDataArray[MAX_WORK_ITEMS];

    WorkerDataArray(String title, RowFormat.RowUnit unit, int length) {
        this.title = Objects.requireNonNull(title, "title");
        this.unit = unit;
        this.length = requireWorkers("length", length);
        this.slots = new long[(length + 2) * STRIDE];
    }

    /**
     * {@return an array of times in nanoseconds} They print as milliseconds.
     *
     * @throws IllegalArgumentException if the length is outside 1 to 2^20
     */
    public static WorkerDataArray ofTimes(String title, int length) {
        return new WorkerDataArray(title, RowFormat.RowUnit.TIME, length);
    }

    /**
     * {@return an array of moments in nanoseconds} They print as milliseconds, without a sum.
     *
     * @throws IllegalArgumentException if the length is outside 1 to 2^20
     */
    public static WorkerDataArray ofTimestamps(String title, int length) {
        return new WorkerDataArray(title, RowFormat.RowUnit.TIMESTAMP, length);
    }

    /**
     * {@return an array of counts}
     *
     * @throws IllegalArgumentException if the length is outside 1 to 2^20
     */
    public static WorkerDataArray ofCounts(String title, int length) {
        return new WorkerDataArray(title, RowFormat.RowUnit.COUNT, length);
    }

    static int requireWorkers(String name, int workers) {
        if (workers < 1 || workers > MAX_LENGTH) {
            throw new IllegalArgumentException(name + " must be from 1 to " + MAX_LENGTH + ": " + workers);
        }
        return workers;
    }

    /** {@return the text that starts its summary line} */
    public String title() {
        return title;
    }

    /** {@return how many slots it has} */
    public int length() {
        return length;
    }

    /**
     * Fills a worker's slot.
     *
     * @throws IllegalStateException if it is already set
     */
    public void set(int worker, long value) {
        int slot = slot(worker);
        if (slots[slot + IS_SET] != 0) {
            throw new IllegalStateException(
                    "worker " + worker + " of '" + title + "' is already set, to " + slots[slot]);
        }
        increase(slot, value);
    }

    /**
     * Increases a worker's slot.
     *
     * @throws IllegalStateException if it is unset
     */
    public void add(int worker, long value) {
        int slot = slot(worker);
        if (slots[slot + IS_SET] == 0) {
            throw new IllegalStateException("worker " + worker + " of '" + title + "' is unset, so cannot be added to");
        }
        increase(slot, value);
    }

    /** Fills a worker's slot if it is unset, and otherwise increases it. */
    public void setOrAdd(int worker, long value) {
        increase(slot(worker), value);
    }

    /** {@return a worker's value, if it is set} */
    public OptionalLong get(int worker) {
        int slot = slot(worker);
        return slots[slot + IS_SET] == 0 ? OptionalLong.empty() : OptionalLong.of(slots[slot]);
    }

    /** {@return the sum of the slots that are set; 0 if none is} */
    public long sum() {
        long sum = 0;
        for (int worker = 0; worker < length; worker++) {
            sum = Math.addExact(sum, slots[slot(worker)]);
        }
        return sum;
    }

    /** {@return the mean of the slots that are set; 0 if none is} */
    public double average() {
        return values().map(WorkerValues::average).orElse(0.0);
    }

    /** {@return a copy of the slots with their summary, unless none is set} */
    public Optional<WorkerValues> values() {
        List<OptionalLong> all = slots();
        if (all.stream().allMatch(OptionalLong::isEmpty)) {
            return Optional.empty();
        }
        WorkerValues values = WorkerValues.of(all);
        // Summed again, so that an overflow throws.
        return Optional.of(WorkerValues.of(values.workers(), values.min(), values.max(), sum())
                .withSlots(all));
    }

    /**
     * {@return a new array of counts, of the same length, which this one owns and resets}
     *
     * @throws IndexOutOfBoundsException if the index is outside 0 to 8
     * @throws IllegalStateException if the index is taken
     */
    public WorkerDataArray createWorkItem(String itemTitle, int index) {
        if (workItems[requireItemIndex(index)] != null) {
            throw new IllegalStateException("'" + title + "' already has work item " + index);
        }
        WorkerDataArray item = ofCounts(itemTitle, length);
        workItems[index] = item;
        return item;
    }

    /**
     * {@return a work item, on which to set, add and get}
     *
     * @throws IndexOutOfBoundsException if the index is outside 0 to 8
     * @throws IllegalStateException if it has not been created
     */
    public WorkerDataArray workItem(int index) {
        WorkerDataArray item = workItems[requireItemIndex(index)];
        if (item == null) {
            throw new IllegalStateException("'" + title + "' has no work item " + index);
        }
        return item;
    }

    /** Unsets every slot, those of the work items too. */
    public void reset() {
        for (int slot = STRIDE; slot <= length * STRIDE; slot += STRIDE) {
            slots[slot] = 0;
            slots[slot + IS_SET] = 0;
            slots[slot + TIMER_IS_OPEN] = 0;
        }
        for (WorkerDataArray item : workItems) {
            if (item != null) {
                item.reset();
            }
        }
    }

    /** {@return the {@code Min, Avg, Max} line as JDK 17 prints it, or the title and {@code skipped}} */
    public String summaryLine() {
        return summaryLine(JdkDialect.DEFAULT.titleWidth(), JdkDialect.DEFAULT.decimals());
    }

    /**
     * {@return the summary line in another JDK's layout} Titles are 25 wide up to JDK 14 and 30 from 17; times have one
     * decimal up to 17 and two from 21.
     *
     * @throws IllegalArgumentException if the width is negative or the decimals are outside 1 to 6
     */
    public String summaryLine(int titleWidth, int decimals) {
        return new RowFormat(titleWidth, decimals).summary(title, unit, values().orElse(null));
    }

    /** {@return the line of each worker's value as JDK 17 prints it, with a dash for one that is unset} */
    public String detailLine() {
        return detailLine(JdkDialect.DEFAULT.titleWidth(), JdkDialect.DEFAULT.decimals());
    }

    /**
     * {@return the detail line in another JDK's layout}
     *
     * @throws IllegalArgumentException if the width is negative or the decimals are outside 1 to 6
     * @see #summaryLine(int, int)
     */
    public String detailLine(int titleWidth, int decimals) {
        return new RowFormat(titleWidth, decimals).detail(unit, slots());
    }

    RowFormat.RowUnit unit() {
        return unit;
    }

    List<WorkerDataArray> workItems() {
        return Arrays.stream(workItems).filter(Objects::nonNull).toList();
    }

    List<OptionalLong> slots() {
        return IntStream.range(0, length).mapToObj(this::get).toList();
    }

    /** A timer's start lies beside the worker's value, where no other worker writes. */
    void startTimer(int worker, long nowNanos) {
        int slot = slot(worker);
        if (slots[slot + TIMER_IS_OPEN] != 0) {
            throw new IllegalStateException("worker " + worker + " is already timing '" + title + "'");
        }
        slots[slot + TIMER_IS_OPEN] = 1;
        slots[slot + TIMER_START] = nowNanos;
    }

    boolean isTiming(int worker) {
        return slots[slot(worker) + TIMER_IS_OPEN] != 0;
    }

    /** Returns the time since the start. */
    long stopTimer(int worker, long nowNanos) {
        int slot = slot(worker);
        slots[slot + TIMER_IS_OPEN] = 0;
        return nowNanos - slots[slot + TIMER_START];
    }

    private void increase(int slot, long value) {
        if (value < 0 && unit == RowFormat.RowUnit.COUNT) {
            throw new IllegalArgumentException("a count of '" + title + "' must not be negative: " + value);
        }
        slots[slot] = Math.addExact(slots[slot], value);
        slots[slot + IS_SET] = 1;
    }

    private int slot(int worker) {
        if (worker < 0 || worker >= length) {
            throw new IndexOutOfBoundsException(
                    "worker of '" + title + "' must be from 0 to " + (length - 1) + ": " + worker);
        }
        return (worker + 1) * STRIDE;
    }

    private static int requireItemIndex(int index) {
        if (index < 0 || index >= MAX_WORK_ITEMS) {
            throw new IndexOutOfBoundsException("work item must be from 0 to 8: " + index);
        }
        return index;
    }
}
