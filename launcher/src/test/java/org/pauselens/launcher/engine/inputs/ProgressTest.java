package org.pauselens.launcher.engine.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Input;

class ProgressTest {
    @Test
    void aFileThatIsReadTwiceCountsOnce(@TempDir Path folder) throws IOException {
        Progress progress = new Progress();
        Input input = progress.counted(Input.of(Files.write(folder.resolve("gc.log.gz"), new byte[1000])));

        for (int pass = 0; pass < 2; pass++) {
            try (InputStream in = input.open()) {
                in.readAllBytes();
            }
        }

        assertThat(progress.doneBytes()).isEqualTo(1000);
    }
}
