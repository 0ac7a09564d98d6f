package org.pauselens.sources.text;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** A part of an array, lent out as a list for a phase to copy. One object serves for all, so it is good until the next. */
final class Slice<T> extends AbstractList<T> {
    private T[] elements;
    private int from;
    private int to;

    Slice(T[] elements) {
        this.elements = elements;
    }

    List<T> of(T[] array, int fromIndex, int toIndex) {
        if (elements != array) { // Spares the collector's write barrier.
            elements = array;
        }
        from = fromIndex;
        to = toIndex;
        return this;
    }

    @Override
    public T get(int index) {
        return elements[from + Objects.checkIndex(index, size())];
    }

    @Override
    public int size() {
        return to - from;
    }

    @Override
    public Object[] toArray() {
        Object[] copy = new Object[to - from];
        System.arraycopy(elements, from, copy, 0, copy.length);
        return copy;
    }
}
