package org.pauselens.api.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.advice.Action;

class JavaCommandTest {
    private static JavaCommand command(String version, String line) throws IOException {
        return JavaCommand.ofVersion(List.of(line.split(" ", -1)), "openjdk version \"" + version + "\"");
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_452, -Xloggc:gc.log", "11.0.27, -Xlog:gc*", "25-ea, -Xlog:gc*"})
    void loggingSuitsTheJdkAndComesBeforeTheProgram(String version, String flag) throws IOException {
        List<String> words = command(version, "java -jar app.jar").loggingTo(Path.of("gc.log"));
        assertThat(words.get(1)).startsWith(flag);
        assertThat(words).endsWith("-jar", "app.jar");
    }

    @Test
    void loggingComesAfterAnOptionThatDisablesIt() throws IOException {
        assertThat(command("17", "java -Xlog:disable Main -Xlog:disable")
                        .loggingTo(Path.of("gc.log"))
                        .get(2))
                .startsWith("-Xlog:gc*");
    }

    @ParameterizedTest
    @CsvSource({
        "java -Xmn8m -cp lib Main -Xmn8m, java -cp lib -Xmx1g Main -Xmn8m",
        "java -Xmn8m -jar a.jar, java -Xmx1g -jar a.jar",
        "java --add-opens a/b=c -m a/b.C, java --add-opens a/b=c -Xmx1g -m a/b.C",
        "java @all, java -Xmx1g @all",
        "java @options Main, java @options -Xmx1g Main"
    })
    void aChangeTouchesOnlyTheJvmsOptions(String before, String after) throws IOException {
        Action action = Action.of("Do.").adding("-Xmx1g").removing(List.of("-Xmn8m"));
        assertThat(command("17", before).changed(action).words()).containsExactly(after.split(" "));
    }

    @Test
    void argumentsInAFileAreNotKnown() throws IOException {
        assertThat(command("17", "java -Xmx1g @options Main").jvmArguments()).isEmpty();
        assertThat(command("17", "java -Xmx1g Main @input").jvmArguments().orElseThrow())
                .contains("-Xmx1g");
    }

    @Test
    void theOnlyLogOfJdk8IsNeverTakenFromTheUser() {
        assertThatThrownBy(() -> command("1.8.0", "java -Xloggc:own.log Main"))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining("-Xloggc:own.log");
    }

    @Test
    void openJ9IsRefused() {
        assertThatThrownBy(() -> command("17\"\nEclipse OpenJ9 VM", "java Main"))
                .hasMessageContainingAll("not a HotSpot JVM", "OpenJ9");
    }
}
