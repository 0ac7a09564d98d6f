package org.pauselens.live.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/**
 * Sends a diagnostic command to a JVM's attach listener. The JDK exports no method for that, and an embedder's runtime
 * may have no jcmd. A request is the protocol's version, an operation and three arguments, each ended by a NUL; the
 * answer is a status on a line of its own and then the output.
 */
final class AttachSocket {
    private static final int TIMEOUT_SECONDS = 20;

    private AttachSocket() {}

    static String send(Path socket, String command) throws IOException {
        String answer;
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            channel.write(UTF_8.encode(String.join("\0", "1", "jcmd", command, "", "", "")));
            answer = receive(channel);
        }
        if (!answer.startsWith("0\n")) {
            throw new IOException("the JVM refused " + command + ": "
                    + answer.substring(answer.indexOf('\n') + 1).strip());
        }
        return answer.substring(2);
    }

    private static String receive(SocketChannel channel) throws IOException {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        ByteBuffer buffer = ByteBuffer.allocate(8192);
        try (Selector selector = Selector.open()) {
            channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            while (selector.select(key -> {}, TIMEOUT_SECONDS * 1000L) > 0) {
                if (channel.read(buffer.clear()) < 0) {
                    return answer.toString(UTF_8);
                }
                answer.write(buffer.array(), 0, buffer.position());
            }
        }
        throw new IOException(
                "the JVM has not answered for " + TIMEOUT_SECONDS + " s; it may be stopped, or in a long pause");
    }
}
