package org.pauselens.openj9.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** What an input's first bytes tell. Every input is shown to this class, so it uses no XML class. */
public final class LogHead {
    private static final List<String> SIGNS = List.of(
            "<verbosegc xmlns=",
            "<verbosegc version=",
            "<exclusive-start id=\"",
            "<exclusive-end id=\"",
            "<gc-op id=\"");

    private LogHead() {}

    public static boolean isVerboseGc(byte[] head) {
        String text = new String(head, charsetOf(head));
        for (String sign : SIGNS) {
            if (text.contains(sign)) {
                return true;
            }
        }
        return false;
    }

    /** PowerShell writes redirected output as UTF-16, with a byte-order mark. */
    static Charset charsetOf(byte[] head) {
        int mark = head.length < 2 ? 0 : (head[0] & 0xff) << 8 | (head[1] & 0xff);
        return mark == 0xfffe || mark == 0xfeff ? StandardCharsets.UTF_16 : UTF_8;
    }
}
