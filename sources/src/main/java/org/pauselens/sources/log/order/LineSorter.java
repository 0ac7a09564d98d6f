package org.pauselens.sources.log.order;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.pauselens.sources.text.Line;

/** A stable merge sort of lines by two keys, which holds a few megabytes of them at a time. */
final class LineSorter {
    private static final int BATCH_BYTES = 6 << 20;

    /** About what a held line takes beside its text. */
    private static final int BYTES_PER_LINE = 128;

    private final Supplier<LineSpool> newSpool;
    private final List<Entry> batch = new ArrayList<>();
    private final List<LineSpool> sortedBatches = new ArrayList<>();
    private long batchBytes;

    private record Entry(Line line, long key, long secondKey) {}

    private record Head(LineSpool.Reader reader, int batch) {}

    LineSorter(Supplier<LineSpool> newSpool) {
        this.newSpool = newSpool;
    }

    void add(Line line, long key, long secondKey) throws IOException {
        batch.add(new Entry(line.copy(), key, secondKey));
        batchBytes += line.length() + BYTES_PER_LINE;
        if (batchBytes > BATCH_BYTES) {
            endBatch();
        }
    }

    /** All lines, in order. */
    LineSpool sorted() throws IOException {
        return merge(key -> 0).computeIfAbsent(0L, key -> newSpool.get());
    }

    /** The lines of each key, in order. */
    SortedMap<Long, LineSpool> groups() throws IOException {
        return merge(key -> key);
    }

    private void endBatch() throws IOException {
        batch.sort(Comparator.comparingLong(Entry::key).thenComparingLong(Entry::secondKey));
        LineSpool spool = newSpool.get();
        for (Entry entry : batch) {
            spool.add(entry.line, entry.key, entry.secondKey);
        }
        sortedBatches.add(spool.finish());
        batch.clear();
        batchBytes = 0;
    }

    private SortedMap<Long, LineSpool> merge(LongUnaryOperator groupOfKey) throws IOException {
        endBatch();
        PriorityQueue<Head> heads = new PriorityQueue<>(Comparator.<Head>comparingLong(head -> head.reader.key)
                .thenComparingLong(head -> head.reader.secondKey)
                .thenComparingInt(Head::batch));
        for (int i = 0; i < sortedBatches.size(); i++) {
            offerNext(new Head(sortedBatches.get(i).new Reader(), i), heads);
        }
        SortedMap<Long, LineSpool> groups = new TreeMap<>();
        LineSpool group = null;
        for (Head head = heads.poll(); head != null; head = heads.poll()) {
            LineSpool ofLine = groups.computeIfAbsent(groupOfKey.applyAsLong(head.reader.key), key -> newSpool.get());
            if (group != null && group != ofLine) {
                group.finish();
            }
            group = ofLine;
            group.add(head.reader.line, 0, 0);
            offerNext(head, heads);
        }
        if (group != null) {
            group.finish();
        }
        return groups;
    }

    private static void offerNext(Head head, PriorityQueue<Head> heads) throws IOException {
        if (head.reader.advance()) {
            heads.add(head);
        }
    }
}
