package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** Runs the commands of the manual, and holds its output, code and links against the real ones. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("^```(\\w*)\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    static List<Path> pages() throws IOException {
        return files(".md").stream().map(Samples.root()::relativize).toList();
    }

    private static List<Path> files(String extension) throws IOException {
        List<Path> found = new ArrayList<>();
        collect(Samples.root().toFile(), extension, found);
        return found;
    }

    private static void collect(File folder, String extension, List<Path> found) {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()
                    && !file.getName().equals("target")
                    && !file.getName().startsWith(".")) {
                collect(file, extension, found);
            } else if (file.getName().endsWith(extension)) {
                found.add(file.toPath());
            }
        }
    }

    private static List<String> blocks(Path page, String language) throws IOException {
        return BLOCK.matcher(Files.readString(Samples.root().resolve(page)))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }

    static List<Path> pagesWithCommands() throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path page : pages()) {
            if (!blocks(page, "console").isEmpty()) {
                found.add(page);
            }
        }
        return found;
    }

    /** A page's commands run in turn, in a folder of links to the checkout, which takes the files that they write. */
    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void commandsSucceedAndPrintWhatIsShown(Path page, @TempDir Path folder) throws Exception {
        for (File entry : Samples.root().toFile().listFiles()) {
            Files.createSymbolicLink(folder.resolve(entry.getName()), entry.toPath());
        }
        for (String block : blocks(page, "console")) {
            for (String step : block.replace("\\\n", "").substring(2).split("\n\\$ ")) {
                List<String> lines = step.lines().toList();
                ProcessBuilder shell =
                        Product.process().command("bash", "-c", lines.get(0)).directory(folder.toFile());
                shell.environment()
                        .merge("PATH", System.getProperty("java.home") + "/bin", (path, jdk) -> jdk + ":" + path);
                Command done = Command.run(shell);
                assertThat(done.status()).as("%s%n%s", lines.get(0), done.err()).isZero();
                for (String shown : lines.subList(1, lines.size())) {
                    assertThat(done.out() + done.err())
                            .as(lines.get(0))
                            .contains(shown.replaceFirst("\\.\\.\\.$", "").strip());
                }
            }
        }
    }

    @Test
    void javaIsQuotedFromFilesThatTheBuildCompiles() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Path file : files(".java")) {
            sources.add(squeezed(Files.readString(file)));
        }
        for (Path page : pages()) {
            for (String block : blocks(page, "java")) {
                String quoted = squeezed(block);
                assertThat(sources.stream().anyMatch(source -> source.contains(quoted)))
                        .as("%s quotes%n%s", page, block)
                        .isTrue();
            }
        }
    }

    private static String squeezed(String code) {
        return code.replaceAll("\\s+", "");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        Path file = Samples.root().resolve(page);
        for (MatchResult link : LINK.matcher(
                        BLOCK.matcher(Files.readString(file)).replaceAll(""))
                .results()
                .toList()) {
            Path target = link.group(1).isEmpty() ? file : file.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(heading -> heading.replaceAll("[^\\w -]", "")
                                        .strip()
                                        .replace(' ', '-')
                                        .toLowerCase(Locale.ROOT)))
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theCommandsPageNamesEveryCommandAndOption() throws Exception {
        String page = Files.readString(Samples.root().resolve("docs/commands.md"));
        List<String> commands = firstWords(Product.run("--help").out(), "(?m)^  ([a-z]+)  ");
        assertThat(commands).contains("report");
        for (String command : commands) {
            assertThat(page)
                    .contains("## " + command)
                    .contains(firstWords(Product.run(command, "--help").out(), "(--[a-z-]+)"));
        }
    }

    private static List<String> firstWords(String help, String regex) {
        return Pattern.compile(regex)
                .matcher(help)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
