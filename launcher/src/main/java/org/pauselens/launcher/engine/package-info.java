/** One reading, which flows one way through the packages {@code inputs}, {@code events} and {@code runs}. */
package org.pauselens.launcher.engine;
