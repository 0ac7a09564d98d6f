/**
 * What happened in one JVM's life: a {@link org.pauselens.api.event.Run} and its {@link
 * org.pauselens.api.event.Event}s, delivered to a {@link org.pauselens.api.event.RunListener}.
 *
 * <p>Everything here is immutable, so a listener may keep it and pass it between threads. Collectors, kinds, causes and
 * phase names are open-ended strings, because each JDK adds some.
 */
package org.pauselens.api.event;
