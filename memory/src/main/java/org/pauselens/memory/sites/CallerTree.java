package org.pauselens.memory.sites;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.summary.SectionTree;
import org.pauselens.api.summary.SectionUnit;

/**
 * Allocation by site, and under each site by its callers. It grows from the sites because the JVM cuts a deep stack's other
 * end off. Past a limit, the smallest branches are pooled in the nodes that they grew from.
 */
final class CallerTree {
    private static final int MOST_NODES = 40_000;
    private static final int SHOWN_NODES = 2_000;
    private static final int MOST_DEPTH = 64;
    private static final int MOST_WAITING_STACKS = 10_000;

    private static final class Branch {
        final Map<MethodName, Branch> callers = new HashMap<>(2);
        long bytes;
    }

    private final Branch root = new Branch();

    /** Most samples repeat a stack, and this saves walking it again. */
    private final Map<CallStack, Long> waiting = new HashMap<>();

    private int nodes;
    private boolean wasPooled;

    void add(CallStack stack, long bytes) {
        waiting.merge(stack, bytes, Long::sum);
        if (waiting.size() == MOST_WAITING_STACKS) {
            takeInWaiting();
        }
    }

    private void takeInWaiting() {
        waiting.forEach((stack, bytes) -> {
            Branch branch = root;
            branch.bytes += bytes;
            List<StackTraceElement> frames = stack.fromSite();
            for (StackTraceElement frame : frames.subList(0, Math.min(MOST_DEPTH, frames.size()))) {
                branch = branch.callers.computeIfAbsent(MethodName.of(frame), unused -> newBranch());
                branch.bytes += bytes;
            }
            if (nodes > MOST_NODES) {
                wasPooled = true;
                nodes = prune(root, tooSmallBytes(MOST_NODES / 2));
            }
        });
        waiting.clear();
    }

    private Branch newBranch() {
        nodes++;
        return new Branch();
    }

    /** At most so many nodes are larger than this. */
    private long tooSmallBytes(int mostNodes) {
        LongStream.Builder sizes = LongStream.builder();
        collect(root, sizes);
        long[] sorted = sizes.build().sorted().toArray();
        return sorted.length > mostNodes ? sorted[sorted.length - 1 - mostNodes] : 0;
    }

    private static void collect(Branch branch, LongConsumer sizes) {
        sizes.accept(branch.bytes);
        branch.callers.values().forEach(caller -> collect(caller, sizes));
    }

    /** Returns how many nodes are left. */
    private static int prune(Branch branch, long tooSmallBytes) {
        branch.callers.values().removeIf(caller -> caller.bytes <= tooSmallBytes);
        int left = 1;
        for (Branch caller : branch.callers.values()) {
            left += prune(caller, tooSmallBytes);
        }
        return left;
    }

    SectionTree toTree() {
        takeInWaiting();
        long tooSmallBytes = tooSmallBytes(SHOWN_NODES);
        String title = "Sites, and under each its callers"
                + (wasPooled || tooSmallBytes > 0 ? ". The smallest stacks are pooled in the box above them" : "");
        return toTree(title, root, tooSmallBytes);
    }

    private static SectionTree toTree(String name, Branch branch, long tooSmallBytes) {
        return SectionTree.of(
                name,
                SectionUnit.BYTES,
                (double) branch.bytes,
                branch.callers.entrySet().stream()
                        .filter(caller -> caller.getValue().bytes > tooSmallBytes)
                        .map(caller -> toTree(caller.getKey().toString(), caller.getValue(), tooSmallBytes))
                        .sorted(Comparator.comparingDouble(SectionTree::amount)
                                .reversed()
                                .thenComparing(SectionTree::name))
                        .toList());
    }
}
