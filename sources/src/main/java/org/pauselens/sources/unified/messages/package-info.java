/** A reader for each kind of message. A new kind of line gets a reader here, and a place in {@code MessageRouter}. */
package org.pauselens.sources.unified.messages;
