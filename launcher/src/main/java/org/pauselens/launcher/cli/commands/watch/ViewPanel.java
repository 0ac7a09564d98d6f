package org.pauselens.launcher.cli.commands.watch;

import java.util.List;

/** A heading and the lines under it, in the live view. */
record ViewPanel(String heading, List<String> body) {
    /** With the empty line above it; an empty panel takes none. */
    int rows() {
        return body.isEmpty() ? 0 : 2 + body.size();
    }
}
