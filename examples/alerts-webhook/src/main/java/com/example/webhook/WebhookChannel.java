package com.example.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.example.alerts.AlertChannel;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;

/** Posts {@code {"text": "..."}}, which the incoming webhooks of Slack and Mattermost take. */
public final class WebhookChannel implements AlertChannel {
    private static final int TIMEOUT_MILLIS = 5000;

    @Override
    public void send(String text) throws IOException {
        URI address = WebhookActivator.address;
        if (address == null) {
            return;
        }
        HttpURLConnection post = (HttpURLConnection) address.toURL().openConnection();
        try {
            post.setConnectTimeout(TIMEOUT_MILLIS);
            post.setReadTimeout(TIMEOUT_MILLIS);
            post.setInstanceFollowRedirects(false);
            post.setRequestProperty("Content-Type", "application/json");
            post.setDoOutput(true);
            try (OutputStream body = post.getOutputStream()) {
                body.write(("{\"text\": \"" + escaped(text) + "\"}").getBytes(UTF_8));
            }
            if (post.getResponseCode() / 100 != 2) {
                throw new IOException(address.getHost() + " answered with status " + post.getResponseCode());
            }
        } finally {
            post.disconnect();
        }
    }

    /** Escapes for the chat room, which takes angle brackets for links and mentions, and then for JSON. */
    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replaceAll("\\p{Cntrl}", " ");
    }
}
