package org.pauselens.histograms;

/**
 * HotSpot's 24 × 512 cells. A value f × 10^m with 0.1 ≤ f &lt; 1 is in row m + 12 and column floor(512 f).
 *
 * <p>HotSpot finds f by dividing or multiplying by ten over and over. One multiplication gives the same cell except
 * within rounding error of an edge, so the repeated scaling is used only there.
 */
final class DecimalScale {
    private static final int ROWS = 24;
    private static final int COLUMNS = 512;
    private static final int ROW_OF_TENTHS = 12;
    private static final int MANTISSA_BITS = 52;
    private static final long LEAST_BITS = Double.doubleToRawLongBits(1e-13);
    private static final long END_BITS = Double.doubleToRawLongBits(1e11);
    private static final int LEAST_EXPONENT = (int) (LEAST_BITS >>> MANTISSA_BITS);

    /** A column has 2^20 steps, of which the first and the last count as near its edges. */
    private static final int STEP_BITS = 20;

    private static final int STEPS = 1 << STEP_BITS;
    private static final int FIRST_STEP = COLUMNS * STEPS / 10;

    /** The power of ten at which each row ends. */
    private static final double[] ROW_ENDS = {
        1e-12, 1e-11, 1e-10, 1e-9, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1, 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7,
        1e8, 1e9, 1e10, 1e11
    };

    private static final double[] STEPS_PER_UNIT = new double[ROWS];

    /** By binary exponent, the row of that power of two. A value is in that row or the next. */
    private static final byte[] ROW_BY_EXPONENT = new byte[81];

    static {
        for (int row = 0; row < ROWS; row++) {
            STEPS_PER_UNIT[row] = COLUMNS * STEPS / ROW_ENDS[row];
        }
        int row = 0;
        for (int i = 0; i < ROW_BY_EXPONENT.length; i++) {
            if (Double.longBitsToDouble((long) (LEAST_EXPONENT + i) << MANTISSA_BITS) >= ROW_ENDS[row]) {
                row++;
            }
            ROW_BY_EXPONENT[i] = (byte) row;
        }
    }

    private DecimalScale() {}

    /** The cell of a value that is not negative. Values out of range go to the end cells. */
    static int cellOf(double value) {
        // The bits of positive doubles are in the order of their values.
        long bits = Double.doubleToRawLongBits(value);
        if (bits < LEAST_BITS) {
            return 0;
        }
        if (bits >= END_BITS) {
            return ROWS * COLUMNS - 1;
        }
        int row = ROW_BY_EXPONENT[(int) (bits >>> MANTISSA_BITS) - LEAST_EXPONENT];
        // The sign of the difference adds 0 or 1 without a branch, which real samples would mispredict.
        row += 1 + (int) ((bits - Double.doubleToRawLongBits(ROW_ENDS[row])) >> 63);
        int steps = (int) (value * STEPS_PER_UNIT[row]);
        boolean isNearEdge = ((steps + 1) & (STEPS - 1)) <= 1 || steps <= FIRST_STEP;
        return isNearEdge ? cellByRepeatedScaling(value) : row * COLUMNS + (steps >>> STEP_BITS);
    }

    static int cellByRepeatedScaling(double value) {
        double fraction = value;
        int row = ROW_OF_TENTHS;
        for (; fraction >= 1; row++) {
            fraction /= 10;
        }
        for (; fraction < 0.1; row--) {
            fraction *= 10;
        }
        int cell = row * COLUMNS + Math.min(COLUMNS - 1, (int) (fraction * COLUMNS));
        return Math.max(0, Math.min(ROWS * COLUMNS - 1, cell));
    }

    /** What HotSpot reports for a cell. For a row's first cell it is a little below the last cell of the row before. */
    static double lowerEdge(int cell) {
        return ROW_ENDS[cell / COLUMNS] * (cell % COLUMNS) / COLUMNS;
    }

    /** The least value that is counted in a cell. A higher cell never has a lower one. */
    static double leastValue(int cell) {
        return cell == 0 ? 0 : Math.max(lowerEdge(cell), ROW_ENDS[cell / COLUMNS] / 10);
    }
}
