package org.pauselens.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.testsupport.CountPlugin;
import org.pauselens.testsupport.Samples;

/** A command that a real jar adds. */
class AddedCommandTest {
    @TempDir
    static Path folder;

    private final StringWriter said = new StringWriter();

    @BeforeAll
    static void build() throws IOException {
        CountPlugin.named("count").writeTo(folder.resolve("p/counter.jar"));
        CountPlugin.named("count").writeTo(folder.resolve("twin/other.jar"));
        CountPlugin.named("report").writeTo(folder.resolve("usurper/counter.jar"));
        CountPlugin.named("help").writeTo(folder.resolve("reserved/counter.jar"));
        Files.writeString(Files.createDirectory(folder.resolve("broken")).resolve("broken.jar"), "PK");
        Files.copy(Samples.own("g1.log"), folder.resolve("gc.log"));
    }

    /** Runs a command in which @ stands for the folder. */
    private int run(String command) {
        String[] words = Stream.of(command.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new);
        return new CommandLineTool().run(new PrintWriter(said), new PrintWriter(said), words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --plugins @p count @gc.log                            | 0 | 24 counted
            count @gc.log --plugins=@p                            | 0 | 24 counted
            --plugins @p report @gc.log                           | 0 | 24 pauses
            --plugins @p --help                                   | 0 | count the pauses
            --plugins @p help count                               | 0 | Usage: pauselens count [OPTION]... LOG
            count --plugins @p -h                                 | 0 | --then WHAT
            count --plugins @p --then write --format json @gc.log | 0 | "runs"
            count --plugins @p --then section @gc.log             | 0 | The count
            count --plugins @p --then section --format html @gc.log | 0 | The count
            count --plugins @p --then diff @gc.log                | 0 | p99
            count --plugins @p --then hold @gc.log                | 1 | ''
            count @gc.log                                         | 2 | unknown command 'count'
            count @gc.log -- --plugins @p                         | 2 | unknown command 'count'
            count --plugins                                       | 2 | --plugins needs a value
            count --plugins @p --odd                              | 2 | unknown option --odd (see pauselens count --help)
            count --plugins @p --format odd @gc.log               | 2 | unknown format 'odd'
            count --plugins @p --threshold a.b=1 @gc.log          | 2 | unknown threshold 'a.b'
            count --plugins @p --set odd:a=b @gc.log              | 2 | no plugin or provider of that name
            count --plugins @p @absent.log                        | 3 | absent.log
            count --plugins @p --then throw @gc.log               | 4 | no count (at counter.Count.run
            count --plugins @p --then overflow @gc.log            | 4 | exit status 256
            count --plugins @p --plugins @broken @gc.log          | 4 | broken.jar
            count --plugins @broken @gc.log                       | 4 | no working plugin provides this command
            count --plugins @p --plugins @twin @gc.log            | 4 | the command "count" is provided by both
            report --plugins @usurper @gc.log                     | 4 | the command "report" is provided by both
            --help --plugins @reserved                            | 4 | cannot be named 'help'
            """)
    void endsWithAStatusAndSays(String command, int status, String text) {
        assertThat(run(command)).as(said.toString()).isEqualTo(status);
        assertThat(said.toString()).contains(text);
    }

    @Test
    void savesASummaryThatReadsLikeTheLog() {
        assertThat(run("count --plugins @p --then save @gc.log @saved")).isZero();
        assertThat(run("count --plugins @p @saved")).isZero();
        assertThat(said.toString()).isEqualTo("24 counted\n");
    }

    @ParameterizedTest
    @CsvSource({"--then write --force -o @gc.log @gc.log", "--then save --force @gc.log @gc.log"})
    void neverReplacesAnInput(String arguments) {
        assertThat(run("count --plugins @p " + arguments)).as(said.toString()).isEqualTo(2);
        assertThat(folder.resolve("gc.log")).hasSameBinaryContentAs(Samples.own("g1.log"));
    }
}
