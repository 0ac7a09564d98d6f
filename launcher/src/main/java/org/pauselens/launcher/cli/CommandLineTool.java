package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.spi.ToolProvider;
import org.pauselens.launcher.cli.spi.Terminal;

/** The command line inside another program, such as the test of a plugin's command. It prints when the command has ended. */
public final class CommandLineTool implements ToolProvider {
    @Override
    public String name() {
        return "pauselens";
    }

    @Override
    public int run(PrintWriter out, PrintWriter err, String... args) {
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), result, new PrintStream(messages, true, UTF_8), false, false, false);
        int status = new CommandLine(terminal).run(List.of(args));
        out.append(result.toString(UTF_8)).flush();
        err.append(messages.toString(UTF_8)).flush();
        return status;
    }
}
