package com.example.ranking;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Command;
import org.pauselens.testkit.CommandContract;
import org.pauselens.testkit.SampleRun;

class WorstCommandTest extends CommandContract {
    @Override
    protected Command provider() {
        return new WorstCommand();
    }

    @Test
    void picksTheLogWithTheLongestPause(@TempDir Path folder) throws IOException {
        String slow = saved(SampleRun.DETAILED, folder).toString();
        String quick = saved(SampleRun.BARE, folder).toString();

        assertEquals("sample: 61 pauses, the longest 900 ms\n", output(0, List.of("--format", "brief", slow, quick)));
    }
}
