package org.pauselens.launcher.cli.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void drawsProgressThatNeverPassesTheEnd() {
        assertThat(ProgressBar.line(50 << 20, OptionalLong.of(200 << 20))).endsWith("25%  50.0 MB of 200 MB");
        assertThat(ProgressBar.line(300, OptionalLong.of(200))).contains("100%");
    }
}
