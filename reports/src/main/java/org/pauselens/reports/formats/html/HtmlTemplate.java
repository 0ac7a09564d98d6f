package org.pauselens.reports.formats.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;

/** What every page has around its content: the policy, the styles and the scripts. */
final class HtmlTemplate {
    private static final String ICON =
            "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E"
                    + "%3Ccircle cx='8' cy='8' r='8' fill='%233b5bdb'/%3E"
                    + "%3Cpath d='M6 5v6M10 5v6' stroke='white' stroke-width='2'/%3E%3C/svg%3E";

    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-%s'; \
            style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s - pauselens</title>
            <link rel="icon" href="%s">
            <style>%s</style>
            </head>
            <body>
            <a class="skip" href="#report">Skip to the report</a>
            <aside>
            <p class="brand">pauselens</p>
            <nav aria-label="Contents">%s</nav>
            <button id="theme" type="button" hidden>Light / dark</button>
            </aside>
            <main id="report">
            %s
            </main>
            <script>%s</script>
            </body>
            </html>
            """;

    /** The page's modules, each after those that it imports. */
    private static final List<String> SCRIPTS = List.of(
            "dom",
            "amounts",
            "theme",
            "track",
            "clock",
            "view",
            "address",
            "plot",
            "gestures",
            "timeplot",
            "marks",
            "pauseplot",
            "heapplot",
            "ages",
            "percentiles",
            "range",
            "pauselist",
            "detail",
            "toolbar",
            "links",
            "timeline",
            "tables",
            "flame",
            "contents",
            "main");

    private static final List<String> STYLES = List.of("frame", "content", "tables", "charts", "media");

    private final String styles;
    private final String script;

    private HtmlTemplate(String styles, String script) {
        this.styles = styles;
        this.script = script;
    }

    static HtmlTemplate load() throws IOException {
        String uPlot = "/*! uPlot\n" + resource("uplot/LICENSE") + "*/\n" + resource("uplot/uPlot.iife.min.js");
        StringBuilder styles = new StringBuilder(resource("uplot/uPlot.min.css"));
        for (String name : STYLES) {
            styles.append(resource("styles/" + name + ".css"));
        }
        // Modules cannot import each other within one file, so they share one scope.
        StringBuilder script = new StringBuilder(uPlot).append("(() => {\n\"use strict\";\n");
        for (String name : SCRIPTS) {
            script.append(resource("scripts/" + name + ".js").replaceAll("(?m)^(import .*\n|export )", ""));
        }
        return new HtmlTemplate(styles.toString(), script + "})();\n");
    }

    /** The whole page. Each argument is markup already. */
    String around(String title, String contents, String main) {
        return PAGE.formatted(scriptHash(), title, ICON, styles, contents, main, script);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = HtmlTemplate.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalStateException("the reports jar lacks " + name + "; build it again with Maven");
            }
            // A browser hashes the script after it has made every line end a line feed.
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    private String scriptHash() {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
            return Base64.getEncoder().encodeToString(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
