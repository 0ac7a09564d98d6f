package org.pauselens.api.event;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** An immutable list. {@code List.of} has a class for each size, and code that meets several pays for slow calls. */
final class FrozenList<T> extends AbstractList<T> implements RandomAccess {
    private static final FrozenList<?> EMPTY = new FrozenList<>(new Object[0]);

    private final Object[] elements;

    private FrozenList(Object[] elements) {
        this.elements = elements;
    }

    @SuppressWarnings("unchecked") // It holds nothing.
    static <T> FrozenList<T> of() {
        return (FrozenList<T>) EMPTY;
    }

    static <T> FrozenList<T> copyOf(List<T> list) {
        return list instanceof FrozenList<T> frozen ? frozen : list.isEmpty() ? of() : freeze(list.toArray());
    }

    private static <T> FrozenList<T> freeze(Object[] elements) {
        FrozenList<T> frozen = new FrozenList<>(elements);
        for (Object element : elements) {
            Objects.requireNonNull(element, "element");
        }
        return frozen;
    }

    @Override
    @SuppressWarnings("unchecked") // They came from a list of T.
    public T get(int index) {
        return (T) elements[index];
    }

    @Override
    public int size() {
        return elements.length;
    }

    @Override
    public boolean isEmpty() {
        return elements.length == 0;
    }
}
