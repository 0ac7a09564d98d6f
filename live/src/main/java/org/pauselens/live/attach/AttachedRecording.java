package org.pauselens.live.attach;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.ProfileSettings;

/** A flight recording that a running JVM takes for a watcher. It is named after the watcher's folder, and written there. */
record AttachedRecording(TargetJvm jvm, Path folder) {
    static final String SETTINGS = "profile.jfc";
    static final String FILE = "profile.jfr";

    void start(int jdkFeature) throws IOException {
        ProfileSettings.write(jvm.reach(folder.resolve(SETTINGS)), jdkFeature);
        // With a file's name, the JVM also writes the recording if it ends first.
        String answer = jvm.run(
                "JFR.start",
                "name=" + folder.getFileName(),
                "maxsize=250m",
                "settings=\"" + folder.resolve(SETTINGS) + "\"",
                "filename=\"" + folder.resolve(FILE) + "\"");
        if (!answer.contains("Started recording")) {
            throw new IOException("the JVM would not start a flight recording: " + answer.strip());
        }
    }

    /** Ends it and has it written, if it was started. */
    void stop() throws IOException {
        if (Files.deleteIfExists(jvm.reach(folder.resolve(SETTINGS)))) {
            jvm.run("JFR.stop", "name=" + folder.getFileName());
        }
    }

    Input input() {
        return ProfileSettings.recordingIn(jvm.reach(folder.resolve(FILE)));
    }
}
