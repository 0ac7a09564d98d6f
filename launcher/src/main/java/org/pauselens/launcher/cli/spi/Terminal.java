package org.pauselens.launcher.cli.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HexFormat;

/** The standard streams. Java cannot tell which of them is a terminal, so the launch script says. */
public record Terminal(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean outIsTty,
        boolean errIsTty,
        boolean noColour,
        boolean stackTraces) {
    public Terminal(
            InputStream in, OutputStream out, PrintStream err, boolean outIsTty, boolean errIsTty, boolean noColour) {
        this(in, out, err, outIsTty, errIsTty, noColour, false);
    }

    public Terminal withStackTraces(boolean wanted) {
        return new Terminal(in, out, err, outIsTty, errIsTty, noColour, wanted);
    }

    public static Terminal system() {
        String noColour = System.getenv("NO_COLOR");
        boolean dumb = "dumb".equals(System.getenv("TERM"));
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                // System.out would swallow the failure to write.
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                !dumb && Boolean.getBoolean("pauselens.out.tty"),
                !dumb && Boolean.getBoolean("pauselens.err.tty"),
                noColour != null && !noColour.isEmpty());
    }

    public boolean wantsColour() {
        return outIsTty && !noColour;
    }

    /** Writes a result. */
    public void print(String text) throws IOException {
        print(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    public void print(InputStream content) throws IOException {
        try {
            content.transferTo(out);
            out.flush();
        } catch (IOException e) {
            throw new IOException("standard output: cannot be written: " + e.getMessage(), e);
        }
    }

    /** Writes one line of progress, warning or error, over any progress bar. */
    public void tell(String message) {
        err.println((errIsTty ? "\r\033[K" : "") + "pauselens: " + plain(message));
    }

    /** Tells what went wrong, unless it is only that the reader of a pipe, such as head, has seen enough. */
    public void tellFailure(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        if (!message.endsWith("Broken pipe")) {
            tell(message);
        }
    }

    /** The text with all that a terminal would obey, line ends included, made visible. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int type = Character.getType(c);
            if (type == Character.CONTROL || type == Character.FORMAT) {
                plain.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                plain.append(c);
            }
        }
        return plain.toString();
    }
}
