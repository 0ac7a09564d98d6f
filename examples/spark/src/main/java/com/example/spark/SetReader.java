package com.example.spark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

/** A task's work: reads sets of rotated files, and passes over those files that cannot be read. */
final class SetReader {
    private final PauseLens lens;
    private final Configuration hadoop;
    private final List<Report> reports = new ArrayList<>();
    private final List<String> unreadable = new ArrayList<>();

    private SetReader(PauseLens lens, Configuration hadoop) {
        this.lens = lens;
        this.hadoop = hadoop;
    }

    static Partial readAll(Iterator<List<String>> sets, Configuration hadoop) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            SetReader reader = new SetReader(lens, hadoop);
            while (sets.hasNext()) {
                reader.add(sets.next());
            }
            return Partial.of(lens, reader.reports, reader.unreadable);
        }
    }

    private void add(List<String> set) throws IOException {
        try {
            reports.add(read(set));
        } catch (InputException ofSet) {
            List<String> readable = new ArrayList<>();
            for (String file : set) {
                try {
                    read(List.of(file));
                    readable.add(file);
                } catch (InputException e) {
                    unreadable.add(e.getMessage());
                }
            }
            if (readable.size() == set.size()) {
                unreadable.add(set + ": " + ofSet.getMessage());
            } else if (!readable.isEmpty()) {
                add(readable);
            }
        }
    }

    private Report read(List<String> files) throws IOException {
        Analysis analysis = lens.analysis().merge();
        for (String file : files) {
            Path path = new Path(file);
            analysis.input(Input.of(file, () -> path.getFileSystem(hadoop).open(path)));
        }
        return analysis.run();
    }
}
