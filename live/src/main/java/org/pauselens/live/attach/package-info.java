/** Asking a running JVM for a GC log of our own, and leaving it as it was. */
package org.pauselens.live.attach;
