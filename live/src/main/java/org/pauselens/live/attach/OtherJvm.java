package org.pauselens.live.attach;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A JVM in another process of the same user, perhaps in a container. */
final class OtherJvm implements TargetJvm {
    private final ProcessHandle handle;
    private final @Nullable LinuxProcess linux;
    private final long ownPid;

    private OtherJvm(ProcessHandle handle, @Nullable LinuxProcess linux) throws IOException {
        this.handle = handle;
        this.linux = linux;
        ownPid = linux == null ? handle.pid() : linux.ownPid();
    }

    static OtherJvm find(long pid) throws IOException {
        if (File.separatorChar != '/') {
            throw new IOException("attaching needs Linux or macOS; watch the JVM's GC log file instead");
        }
        ProcessHandle handle = ProcessHandle.of(pid)
                .orElseThrow(() -> new IOException("there is no such process; jps lists the JVMs"));
        try {
            AttachChecks.requireOwnHotSpot(handle);
            return new OtherJvm(handle, LinuxProcess.isAvailable() ? new LinuxProcess(pid) : null);
        } catch (NoSuchFileException e) {
            throw new IOException("the process has ended", e);
        }
    }

    @Override
    public String run(String command, String... arguments) throws IOException {
        try {
            Path socket = reach(temporaryFolder().resolve(".java_pid" + ownPid));
            if (!Files.exists(socket)) {
                startListener(socket);
            }
            if (linux != null && !Files.getOwner(socket).equals(linux.owner())) {
                throw new IOException(socket + " belongs to another user, so it is not this JVM's attach socket");
            }
            return AttachSocket.send(socket, command + " " + String.join(" ", arguments));
        } catch (IOException e) {
            throw isAlive() ? e : new IOException("the JVM has ended", e);
        }
    }

    private void startListener(Path socket) throws IOException {
        if (linux != null) {
            AttachChecks.awaitListenerOrHandler(linux, socket);
        }
        if (!isAlive()) { // Its id may be another program's by now.
            throw new IOException("the JVM has ended");
        }
        if (!sharesTemporaryFolder()) {
            AttachSignal.send(handle, socket.resolveSibling(".attach_pid" + ownPid), socket);
            return;
        }
        try {
            VirtualMachine.attach(Long.toString(handle.pid())).detach();
        } catch (AttachNotSupportedException e) {
            throw new IOException("cannot be attached to (" + e.getMessage() + "); watch its GC log file instead", e);
        }
    }

    @Override
    public boolean isAlive() {
        return handle.isAlive() && (linux == null || !linux.hasEnded());
    }

    @Override
    public long ownPid() {
        return ownPid;
    }

    /** HotSpot keeps its socket in the system's folder, whatever its properties say. */
    @Override
    public Path temporaryFolder() {
        return Path.of(linux == null ? System.getProperty("java.io.tmpdir") : "/tmp");
    }

    /** A shared folder is opened directly, because its path under /proc disappears when the process ends. */
    @Override
    public Path reach(Path path) {
        if (linux == null) {
            return path;
        }
        try {
            if (Files.isSameFile(linux.root().resolve("tmp"), temporaryFolder())) {
                return path;
            }
        } catch (IOException e) {
            // One of the two has no such folder, so they are not the same.
        }
        return linux.root().resolve(Path.of("/").relativize(path));
    }
}
