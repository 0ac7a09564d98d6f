package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An amount and the parts that make it up, in a {@link SectionContent}. The HTML report draws it as a flame graph, and
 * JSON has all of it. Text and Markdown leave it out, so give its chief figures in a table too. Immutable.
 *
 * @since 1.1
 */
public final class SectionTree {
    /** The most nodes that a tree can have. */
    public static final int MAX_NODES = 4_000;

    /** The most levels that a tree can have. */
    public static final int MAX_DEPTH = 100;

    private final String name;
    private final SectionUnit unit;
    private final double amount;
    private final List<SectionTree> parts;
    private final int nodes;
    private final int depth;

    private SectionTree(String name, SectionUnit unit, double amount, List<SectionTree> parts) {
        this.name = SectionValue.bounded(name);
        this.unit = requireNonNull(unit, "unit");
        this.amount = amount;
        this.parts = List.copyOf(parts);
        nodes = 1 + parts.stream().mapToInt(part -> part.nodes).sum();
        depth = 1 + parts.stream().mapToInt(part -> part.depth).max().orElse(0);
    }

    /**
     * {@return a node, whose amount includes those of its parts} The root's name is the tree's title.
     *
     * @throws IllegalArgumentException if the amount is negative or not finite, or the tree is past a limit
     */
    public static SectionTree of(String name, SectionUnit unit, double amount, List<SectionTree> parts) {
        SectionTree tree = new SectionTree(name, unit, amount, parts);
        if (!Double.isFinite(amount) || amount < 0) {
            throw new IllegalArgumentException("'" + tree.name + "' has the amount " + amount);
        }
        if (tree.nodes > MAX_NODES || tree.depth > MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "a tree has at most " + MAX_NODES + " nodes and " + MAX_DEPTH + " levels");
        }
        return tree;
    }

    /** {@return what the node stands for} */
    public String name() {
        return name;
    }

    /** {@return what its amount is of} */
    public SectionUnit unit() {
        return unit;
    }

    /** {@return its amount, with its parts} */
    public double amount() {
        return amount;
    }

    /** {@return its parts, in the order in which they are drawn} */
    public List<SectionTree> parts() {
        return parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SectionTree that
                && name.equals(that.name)
                && unit == that.unit
                && Double.compare(amount, that.amount) == 0
                && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, amount, parts);
    }

    @Override
    public String toString() {
        return name + " " + amount + " " + parts;
    }
}
