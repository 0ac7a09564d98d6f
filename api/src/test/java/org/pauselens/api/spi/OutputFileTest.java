package org.pauselens.api.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void leavesTheOldFileAndNothingElseUnlessCommitted() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        try (OutputFile output = OutputFile.create(file)) {
            output.stream().write(new byte[200_000]);
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void writesThroughALinkAndKeepsIt() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        try (OutputFile output = OutputFile.create(link)) {
            output.stream().write("new".getBytes(UTF_8));
            output.commit();
        }
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
    }

    @Test
    void namesTheFileAndNotItsTemporaryWhenItCannotBeWritten() {
        Path file = folder.resolve("absent/out");
        assertThatThrownBy(() -> OutputFile.create(file))
                .hasMessage(file + ": cannot be written: no such file or folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-", "r--r-----"})
    void keepsThePermissionsOfTheFileThatItReplaces(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
        try (OutputFile output = OutputFile.create(file)) {
            output.commit();
        }
        assertThat(file).isEmptyFile();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
    }
}
