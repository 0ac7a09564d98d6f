package org.pauselens.api.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class OptionsTest {
    @Test
    void namesTheKeysThatWouldBeRight() {
        assertThatThrownBy(() -> Options.of("flie", "x").allowOnly("file", "level"))
                .hasMessage("unknown option 'flie'; use file, level");
    }

    @Test
    void takesAnEmptyValueAsMissing() {
        assertThatThrownBy(() -> Options.of("file", "").require("file")).hasMessage("option file=... is required");
    }

    @Test
    void staysAsItWasWhenAnotherIsMadeFromIt() {
        Options first = Options.of("level", "info");
        assertThat(first.with("level", "debug").get("level")).contains("debug");
        assertThat(first.get("level")).contains("info");
    }
}
