package org.pauselens.launcher.engine.outputs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.pauselens.api.spi.Input;
import org.pauselens.launcher.engine.inputs.SniffedInput;

/** Keeps an earlier report from being taken for a log: its warnings quote lines of a log, which a source would recognise. */
final class EarlierReport {
    private static final Pattern JSON_OR_HTML =
            Pattern.compile("\\{\n  \"schema\": \\d+,\n|(?s)<!DOCTYPE html>\n.* - pauselens</title>");

    /** Text and Markdown have no fixed beginning, but quote in this one list. */
    private static final Pattern WARNINGS =
            Pattern.compile("(?m)^(#+ )?Warnings about the input\n+((  |- )[^\n]*\n)++");

    private static final long MAX_TEXT_BYTES = 4 << 20;

    private EarlierReport() {}

    /** The file's bytes, less what a report in it has quoted. Any other file is returned whole. */
    static Input withoutQuotedInput(Path file) throws IOException {
        Input whole = Input.of(file);
        if (JSON_OR_HTML
                .matcher(new String(SniffedInput.head(whole), ISO_8859_1))
                .lookingAt()) {
            return Input.of(whole.name(), InputStream::nullInputStream);
        }
        if (Files.size(file) > MAX_TEXT_BYTES) {
            return whole;
        }
        String text = Files.readString(file, ISO_8859_1);
        String rest = WARNINGS.matcher(text).replaceAll("");
        return rest.length() == text.length()
                ? whole
                : Input.of(whole.name(), () -> new ByteArrayInputStream(rest.getBytes(ISO_8859_1)));
    }
}
