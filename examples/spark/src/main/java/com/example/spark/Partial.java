package com.example.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;

/** What crosses between tasks: one saved summary, or none if nothing could be read, and why other files were not. */
record Partial(List<byte[]> saved, List<String> unreadable) implements Serializable {
    static Partial of(PauseLens lens, List<Report> reports, List<String> unreadable) throws IOException {
        List<byte[]> saved = new ArrayList<>();
        if (!reports.isEmpty()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            lens.save(lens.merge(reports), bytes);
            saved.add(bytes.toByteArray());
        }
        return new Partial(saved, unreadable);
    }

    static Partial merge(List<Partial> parts) throws IOException {
        List<Report> reports = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        try (PauseLens lens = PauseLens.create()) {
            for (Partial part : parts) {
                if (!part.saved.isEmpty()) {
                    reports.add(part.open(lens));
                }
                unreadable.addAll(part.unreadable);
            }
            return of(lens, reports, unreadable);
        }
    }

    Report open(PauseLens lens) throws IOException {
        return lens.analysis()
                .input("partial summary", new ByteArrayInputStream(saved.get(0)))
                .run();
    }
}
