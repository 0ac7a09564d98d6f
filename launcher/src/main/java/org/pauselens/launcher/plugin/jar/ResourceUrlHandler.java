package org.pauselens.launcher.plugin.jar;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Serves a plugin's resources from its open jar. The JDK's own {@code jar:} handler would open the file again and keep it
 * in a cache, which outlives the plugin and serves stale bytes after an update.
 */
final class ResourceUrlHandler extends URLStreamHandler {
    private final String prefix;
    private final JarFile jar;

    ResourceUrlHandler(URL location, JarFile jar) {
        this.prefix = location + "!";
        this.jar = jar;
    }

    URL of(String name) throws MalformedURLException {
        try {
            return new URL("jar", "", -1, prefix + new URI(null, null, "/" + name, null).getRawPath(), this);
        } catch (URISyntaxException e) {
            throw new MalformedURLException(e.getMessage());
        }
    }

    @Override
    protected URLConnection openConnection(URL address) throws IOException {
        String path = address.getPath();
        JarEntry entry = path.startsWith(prefix + "/")
                ? jar.getJarEntry(
                        URI.create(path.substring(prefix.length())).getPath().substring(1))
                : null;
        if (entry == null) {
            throw new FileNotFoundException(address.toString());
        }
        return new URLConnection(address) {
            @Override
            public void connect() {}

            @Override
            public InputStream getInputStream() throws IOException {
                return jar.getInputStream(entry);
            }

            @Override
            public long getContentLengthLong() {
                return entry.getSize();
            }
        };
    }
}
