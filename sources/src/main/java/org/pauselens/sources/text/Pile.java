package org.pauselens.sources.text;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A stack whose top part can be lent out as a list, for a phase to copy, without allocating. */
final class Pile<T> extends AbstractList<T> {
    private Object[] elements = new Object[32];
    private int height;
    private int from;
    private int to;

    int height() {
        return height;
    }

    void push(T element) {
        if (height == elements.length) {
            elements = Arrays.copyOf(elements, 2 * height);
        }
        elements[height++] = element;
    }

    /** Takes off all above a height, and returns it. The list is good until the next change. */
    List<T> popTo(int lowerHeight) {
        from = lowerHeight;
        to = height;
        height = lowerHeight;
        return this;
    }

    @Override
    @SuppressWarnings("unchecked") // Only push stores.
    public T get(int index) {
        return (T) elements[from + Objects.checkIndex(index, size())];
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
