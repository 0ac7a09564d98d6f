package org.pauselens.summary;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The sums of one phase's work items, in the order first seen. */
final class ItemTotals {
    static final class Sum {
        long count;
    }

    private final Budget budget;
    private final Map<String, Sum> byName = new LinkedHashMap<>();

    ItemTotals(Budget budget) {
        this.budget = budget;
    }

    Sum sum(String name) {
        String key = budget.admit(byName, name, Budget.MAX_NAMES_PER_LIST);
        Sum sum = byName.get(key);
        if (sum == null) {
            sum = new Sum();
            byName.put(key, sum);
        }
        return sum;
    }

    void merge(ItemTotals other) {
        for (Map.Entry<String, Sum> theirs : other.byName.entrySet()) {
            sum(theirs.getKey()).count += theirs.getValue().count;
        }
    }

    Map<String, Long> view() {
        Map<String, Long> view = new LinkedHashMap<>();
        for (Map.Entry<String, Sum> entry : byName.entrySet()) {
            view.put(entry.getKey(), entry.getValue().count);
        }
        return Collections.unmodifiableMap(view);
    }
}
