package org.pauselens.launcher.cli.commands.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pauselens.api.spi.OutputFile;

/**
 * The copy of a JVM's log that {@code run --keep-log} makes. A last line marks it, so that the next run can replace it
 * but no other log. That line gives the size, so the mark no longer holds once anything is added.
 */
public final class KeptLog {
    private static final String MARK = "\nKept by pauselens run, bytes: ";
    private static final Pattern LAST_LINE = Pattern.compile(MARK + "(\\d{1,18})\n\\z");
    private static final int TAIL_BYTES = 64;

    private KeptLog() {}

    public static void write(Path log, Path copy) throws IOException {
        try (OutputFile output = OutputFile.create(copy)) {
            long sizeBytes = Files.copy(log, output.stream());
            output.stream().write((MARK + sizeBytes + "\n").getBytes(ISO_8859_1));
            output.commit();
        }
    }

    public static boolean isOne(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return false;
        }
        long tailStart = Math.max(0, Files.size(file) - TAIL_BYTES);
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(tailStart);
            Matcher mark = LAST_LINE.matcher(new String(in.readNBytes(TAIL_BYTES), ISO_8859_1));
            return mark.find() && Long.parseLong(mark.group(1)) == tailStart + mark.start();
        }
    }
}
