package org.pauselens.summary;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.event.WorkItem;

/** The sums of one phase's work items, in the order first seen. */
final class ItemTotals {
    private final Budget budget;
    private String[] names = {};
    private long[] sums = {};

    ItemTotals(Budget budget) {
        this.budget = budget;
    }

    void add(List<WorkItem> items) {
        for (int i = 0, size = items.size(); i < size; i++) {
            WorkItem item = items.get(i);
            if (i < names.length && names[i].equals(item.name())) {
                sums[i] += item.count();
            } else {
                add(item.name(), item.count());
            }
        }
    }

    void add(String name, long count) {
        int index = Arrays.asList(names).indexOf(name);
        if (index >= 0) {
            sums[index] += count;
        } else if (names.length >= Budget.MAX_NAMES_PER_LIST && !name.equals(Budget.POOL)) {
            budget.exceed();
            add(Budget.POOL, count);
        } else {
            names = Arrays.copyOf(names, names.length + 1);
            sums = Arrays.copyOf(sums, names.length);
            names[names.length - 1] = name;
            sums[names.length - 1] = count;
        }
    }

    void merge(ItemTotals other) {
        for (int i = 0; i < other.names.length; i++) {
            add(other.names[i], other.sums[i]);
        }
    }

    Map<String, Long> view() {
        Map<String, Long> view = new LinkedHashMap<>();
        for (int i = 0; i < names.length; i++) {
            view.put(names[i], sums[i]);
        }
        return Collections.unmodifiableMap(view);
    }
}
