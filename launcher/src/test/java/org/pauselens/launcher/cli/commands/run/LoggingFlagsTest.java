package org.pauselens.launcher.cli.commands.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.spi.OptionException;

class LoggingFlagsTest {
    private static final List<String> COMMAND = List.of("java", "-jar", "app.jar");

    @ParameterizedTest
    @CsvSource({"1.8.0_452, -Xloggc:gc.log", "11.0.27, -Xlog:gc*", "25-ea, -Xlog:gc*"})
    void suitTheJdkAndComeBeforeTheProgram(String version, String flag) throws IOException {
        List<String> words = LoggingFlags.ofVersion("openjdk version \"" + version + "\"", COMMAND)
                .addedTo(COMMAND, Path.of("gc.log"));
        assertThat(words.get(1)).startsWith(flag);
        assertThat(words).endsWith("-jar", "app.jar");
    }

    @Test
    void neverTakeTheOnlyLogOfJdk8FromTheUser() {
        assertThatThrownBy(() ->
                        LoggingFlags.ofVersion("java version \"1.8.0\"", List.of("java", "-Xloggc:own.log", "Main")))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining("-Xloggc:own.log");
    }

    @Test
    void areRefusedForOpenJ9() {
        assertThatThrownBy(() -> LoggingFlags.ofVersion("openjdk version \"17\"\nEclipse OpenJ9 VM", COMMAND))
                .hasMessageContainingAll("not a HotSpot JVM", "OpenJ9");
    }
}
