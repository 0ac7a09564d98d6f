package org.pauselens.api.summary;

import java.util.List;

/**
 * Points in groups, between two axes that start at zero. Immutable.
 *
 * @since 1.1
 */
public final class ScatterPlot {
    private final String xLabel;
    private final String yLabel;
    private final List<Point> points;

    private ScatterPlot(String xLabel, String yLabel, List<Point> points) {
        this.xLabel = xLabel;
        this.yLabel = yLabel;
        this.points = List.copyOf(points);
    }

    /** {@return a plot} The arguments are as in the accessors. */
    public static ScatterPlot of(String xLabel, String yLabel, List<Point> points) {
        return new ScatterPlot(xLabel, yLabel, points);
    }

    /** {@return what grows to the right} */
    public String xLabel() {
        return xLabel;
    }

    /** {@return what grows upwards} */
    public String yLabel() {
        return yLabel;
    }

    /** {@return the points} */
    public List<Point> points() {
        return points;
    }

    /** One point. The amounts on an axis are all of one unit. */
    public static final class Point {
        private final String group;
        private final String label;
        private final SectionValue x;
        private final SectionValue y;

        private Point(String group, String label, SectionValue x, SectionValue y) {
            this.group = group;
            this.label = label;
            this.x = x;
            this.y = y;
        }

        /**
         * {@return a point} The arguments are as in the accessors.
         *
         * @throws IllegalArgumentException unless both values are amounts of 0 or more
         */
        public static Point of(String group, String label, SectionValue x, SectionValue y) {
            if (x.amount().orElse(-1) < 0 || y.amount().orElse(-1) < 0) {
                throw new IllegalArgumentException("a point needs two amounts of 0 or more, not " + x + " and " + y);
            }
            return new Point(SectionValue.bounded(group), SectionValue.bounded(label), x, y);
        }

        /** {@return the name of the points that share its colour} */
        public String group() {
            return group;
        }

        /** {@return what to show when it is pointed at} */
        public String label() {
            return label;
        }

        /** {@return its amount to the right} */
        public SectionValue x() {
            return x;
        }

        /** {@return its amount upwards} */
        public SectionValue y() {
            return y;
        }
    }
}
