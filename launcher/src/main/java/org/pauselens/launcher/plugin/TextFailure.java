package org.pauselens.launcher.plugin;

import org.pauselens.api.summary.Failure;

record TextFailure(String provider, String origin, String message) implements Failure {
    @Override
    public String toString() {
        return provider + " (" + origin + "): " + message;
    }
}
